import { applyMove, createGame, eventsFor, gringoMachine, inspectAs, resign, viewFor } from '@gringo/core';
import { describeEvent, describeMove, describePrompt, describeTable } from '@gringo/core/text';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { bid, discard, pass, place, reveal } from './play.js';
import { act, resigns } from './variants.js';

const skull = { players: 3, seed: 1, rules: { penalty: 'skull' } };
const round = (face) => [place(0, face), place(1), place(2), bid(0, 3)];
const failsAndGivesUp = (index) => [...round('night'), reveal(0, 0), discard(0, index)];

/** Pairs of games that differ only in what seat 0 holds. */
const TWINS = {
  'the chosen card': [0, 1].map((index) => [
    skull,
    [...failsAndGivesUp(index), ...round('day'), resigns(1), resigns(0)],
  ]),
  'the cards to choose from': [
    { days: 0, nights: 2 },
    { days: 1, nights: 1 },
  ].map((start) => [
    { ...skull, rules: { penalty: 'skull', nights: 2 }, startPosition: [start] },
    failsAndGivesUp(1),
  ]),
  'a start position': [
    { days: 2, nights: 1 },
    { days: 3, nights: 0 },
  ].map((start) => [{ players: 3, seed: 1, startPosition: [start] }, [...round('day'), reveal(0, 0)]]),
  'a resigned hand and stack': ['day', 'night'].map((face) => [
    { players: 3, seed: 1 },
    [place(0, face), resigns(0), place(1), place(2), bid(1, 1), pass(2), reveal(1, 1)],
  ]),
};

/** All that a viewer can get out of a game: views, events, errors, sentences and the inspector's traffic. */
function transcript([options, actions], viewer) {
  const told = [];
  const inspect = inspectAs(viewer, ({ type, event, snapshot, actorRef }) =>
    told.push(type, event, snapshot, actorRef.getSnapshot()),
  );
  const actor = createActor(gringoMachine, { input: options, inspect }).start();
  let state = createGame(options);
  const views = [viewFor(state, viewer)];
  for (const action of actions) {
    const probes = [place(viewer, 'night'), bid(viewer, 9), discard(viewer, 0), discard(viewer, 9)];
    told.push(
      probes.map((probe) => applyMove(state, probe).error),
      resign(state, 0).error,
    );
    const result = act(state, action);
    actor.send(action);
    state = result.state;
    const view = viewFor(state, viewer);
    views.push(view);
    told.push(view, eventsFor(result.events, viewer));
    for (const locale of ['en', 'ru']) {
      told.push(describePrompt(view, locale), describeTable(view, locale));
      told.push(result.events.map((event) => describeEvent(event, view, locale)));
    }
  }
  const moves = actions.filter(({ type }) => type !== 'resign');
  told.push(views.map((view) => moves.map((move) => describeMove(move, view))));
  return JSON.stringify(told);
}

test.each(Object.keys(TWINS))('nobody else can tell apart twin games that differ in %s', (name) => {
  const [first, second] = TWINS[name];
  for (const viewer of [1, 2, 'spectator'])
    expect(transcript(second, viewer)).toBe(transcript(first, viewer));
  expect(transcript(second, 0)).not.toBe(transcript(first, 0));
});

test.each([
  [1, null],
  [0, 1],
  ['host', 1],
])("the inspector of %s shows the chosen card's index as %s, and then a resignation", (viewer, index) => {
  const events = [];
  const inspect = inspectAs(viewer, ({ type, event }) => type === '@xstate.event' && events.push(event));
  const actor = createActor(gringoMachine, { input: skull, inspect }).start();
  for (const action of [...failsAndGivesUp(1), { ...resigns(2), note: 'extra' }, resigns(2)])
    actor.send(action);
  expect(events.slice(-2)).toEqual([discard(0, index), resigns(2)]);
});
