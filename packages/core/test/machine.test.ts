import { gringoMachine, snapshotOf, stateOf } from '@gringo/core';
import { expect, test } from 'vitest';
import { createActor, sendTo, setup } from 'xstate';
import { place, play, randomGame } from './play.js';
import { forAllMixedGames } from './variants.js';

const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];
const nodes = nodesOf(gringoMachine.root);

test('the chart has the six public states, and every state is described', () => {
  expect(Object.keys(gringoMachine.states)).toEqual([
    'placement',
    'auction',
    'expedition',
    'penalty',
    'elimination',
    'victory',
  ]);
  expect(gringoMachine.states.victory.type).toBe('final');
  for (const node of nodes) expect(node.description).toMatch(/\w.*\.$/);
});

test('every state and transition of the chart is reached', () => {
  const reached = new Set();
  const inspect = (message) => {
    if (message.type !== '@xstate.microstep') return;
    for (const each of [...message._transitions, ...message.snapshot._nodes]) reached.add(each);
  };
  forAllMixedGames(150, ({ options, actions }) => {
    const actor = createActor(gringoMachine, { input: options, inspect }).start();
    for (const action of actions) actor.send(action);
  });
  const transitions = nodes.flatMap((node) => [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
  ]);
  expect(transitions).toHaveLength(25);
  expect(nodes.filter((node) => !reached.has(node)).map((node) => node.id)).toEqual([]);
  expect(
    transitions.filter((each) => !reached.has(each)).map((each) => [each.source.id, each.guard]),
  ).toEqual([]);
});

test('a refused move changes nothing', () => {
  const actor = createActor(gringoMachine, { input: { players: 3 } }).start();
  const before = actor.getSnapshot();
  actor.send(place(1));
  expect(actor.getSnapshot()).toBe(before);
});

test('a parent machine can invoke the game and hear who won', () => {
  const { options, moves, steps, record } = randomGame({ players: 3, seed: 1 }, 1);
  const parent = setup({ actors: { gringoMachine } }).createMachine({
    initial: 'playing',
    states: {
      playing: {
        invoke: { id: 'game', src: 'gringoMachine', input: options, onDone: 'over' },
        on: { move: { actions: sendTo('game', ({ event }) => event.move) } },
      },
      over: { type: 'final', output: ({ event }) => event.output },
    },
    output: ({ event }) => event.output,
  });
  const actor = createActor(parent).start();
  for (const move of moves) actor.send({ type: 'move', move });
  const { seat, reason } = steps.at(-1).events.at(-1);
  expect(actor.getSnapshot().output).toEqual({ winner: seat, reason, record });
});

test('a finished game restores as done, with its output', () => {
  const { options, end, steps } = randomGame({ players: 2, seed: 1 }, 2);
  const snapshot = createActor(gringoMachine, { input: options, snapshot: snapshotOf(end) })
    .start()
    .getSnapshot();
  expect(snapshot).toMatchObject({ status: 'done', output: { winner: steps.at(-1).events.at(-1).seat } });
  expect(stateOf(snapshotOf(play({ players: 2 })))).toEqual(play({ players: 2 }));
});

test('resigning is handled once, on the root', () => {
  expect(nodes.filter((node) => node.transitions.has('resign'))).toEqual([gringoMachine.root]);
});

test("every transition has a description with its rule's number, and every state one of its own", () => {
  const transitions = nodes.flatMap((node) => [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
  ]);
  expect(transitions.length).toBeGreaterThanOrEqual(25);
  for (const { description } of transitions) expect(description).toMatch(/^Rule \d+: /);
  expect(new Set(nodes.map(({ description }) => description.length > 0 && description)).size).toBe(
    nodes.length,
  );
});
