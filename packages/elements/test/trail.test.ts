import { eventsFor, gringoMachine, viewFor } from '@gringo/core';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { trailOf } from '../src/chart/follower.js';
import layouts from '../src/chart/layout.json';
import { leads } from '../src/chart/picture.js';
import { randomGame } from './games.js';

/** Each step of many games, with the transitions that the real machine took for it. */
const steps = Array.from({ length: 150 }, (_, seed) => randomGame(seed)).flatMap((game) => {
  let taken = [];
  let events = [];
  const inspect = (message) => message.type === '@xstate.microstep' && taken.push(...message._transitions);
  const actor = createActor(gringoMachine, { input: game.start.options, inspect }).start();
  return game.steps.map((step) => {
    taken = [];
    actor.send(step.action);
    events = [...events, ...eventsFor(step.events, 'spectator')];
    const { value } = actor.getSnapshot();
    return {
      action: step.action,
      snapshot: { view: viewFor(step.state, 'spectator'), events },
      leaf: typeof value === 'string' ? value : Object.values(value)[0],
      taken: taken.filter(({ target }) => target).map(({ source, target }) => `${source.id} ${target[0].id}`),
    };
  });
});

test("a spectator's events light the state and the arrows that the machine itself took, and no other", () => {
  const seen = new Set();
  for (const { action, snapshot, leaf, taken } of steps) {
    const trail = trailOf({ snapshot, showsOutcome: false });
    const lit = layouts.en.arrows.filter(({ source, target }) => leads(trail, source, target));
    const names = [
      ...lit.map(({ source, target }) => `${source} ${target}`),
      ...(trail.hasJumped ? [`gringo ${leaf}`] : []),
    ];
    expect([trail.action.type, trail.route.at(-1), names.sort()]).toEqual([
      action.type,
      leaf,
      taken.toSorted(),
    ]);
    for (const name of names) seen.add(name);
  }
  // Every arrow but the start's, and both of resigning's jumps, came up.
  expect(seen.size).toBe(layouts.en.arrows.length - 1 + 2);
});

test('while a table shows how a round ended, the state that ended it stays lit', () => {
  const ends = steps
    .filter(
      ({ action, snapshot }) => action.type !== 'resign' && snapshot.events.at(-1).type === 'roundStarted',
    )
    .map(
      ({ snapshot }) =>
        `${snapshot.events.at(-2).type}: ${trailOf({ snapshot, showsOutcome: true }).route.at(-1)}`,
    );
  expect([...new Set(ends)]).toEqual(
    expect.arrayContaining([
      'expeditionSucceeded: success',
      'cardLost: cardGone',
      'playerEliminated: elimination',
    ]),
  );
  expect(ends.filter((end) => end.startsWith('playerEliminated') && !end.endsWith('elimination'))).toEqual(
    [],
  );
});
