import { gringoMachine, makeRecord, recordOf, rematchOf, replay, snapshotOf, stateOf } from '@gringo/core';
import { describe, expect, test, vi } from 'vitest';
import { assign, createActor, setup } from 'xstate';
import { place, play, randomGame } from './play.js';
import { forAllMixedGames } from './variants.js';

const input = { players: 3, seed: 1 };
const whole = randomGame({ players: 2, seed: 1 }, 1);
const throughJson = (value) => JSON.parse(JSON.stringify(value));

const parentMachine = setup({ actors: { gringoMachine } }).createMachine({
  context: ({ input: game }) => ({ game }),
  initial: 'playing',
  states: {
    playing: {
      invoke: {
        id: 'game',
        src: 'gringoMachine',
        input: ({ context }) => context.game,
        onDone: { target: 'over', actions: assign({ output: ({ event }) => event.output }) },
        onError: { target: 'failed', actions: assign({ error: ({ event }) => event.error }) },
      },
    },
    over: {},
    failed: {},
  },
});

/** A parent's persisted snapshot, with another record in its child. */
function storedWith(record) {
  const stored = throughJson(createActor(parentMachine, { input }).start().getPersistedSnapshot());
  stored.children.game.snapshot.context.record = record;
  return stored;
}

describe('a persisted snapshot is a saved game', () => {
  test('an actor that is stored and restored after every action plays as one that never was', () => {
    forAllMixedGames(8, ({ options, steps, record }) => {
      let actor = createActor(gringoMachine, { input: options }).start();
      for (const { action, after } of steps) {
        actor.send(action);
        actor = createActor(gringoMachine, { snapshot: throughJson(actor.getPersistedSnapshot()) }).start();
        expect(stateOf(actor.getSnapshot())).toEqual(after);
      }
      expect(actor.getSnapshot()).toMatchObject({ status: 'done', output: { record } });
    });
  });

  test('only its record is stored or read', () => {
    const record = { ...makeRecord(input, [place(0)]), timeouts: [0], meta: { match: 2 } };
    const stored = createActor(gringoMachine, { input: { restore: record } }).getPersistedSnapshot();
    expect([stored.context, recordOf(throughJson(stored))]).toEqual([{ record }, record]);
    const later = { value: { renamed: 'state' }, status: 'done', context: { record, board: 'other' } };
    const snapshot = createActor(gringoMachine, { snapshot: later }).start().getSnapshot();
    expect([snapshot.status, snapshot.value, recordOf(snapshot)]).toEqual(['active', 'placement', record]);
  });

  test("it goes on inside a parent's snapshot, also after provide", () => {
    const machine = parentMachine.provide({ actors: { gringoMachine: gringoMachine.provide({}) } });
    const parent = createActor(machine, { snapshot: storedWith(makeRecord(input, [place(0)])) }).start();
    const { game } = parent.getSnapshot().children;
    game.send(place(1));
    expect(recordOf(game.getSnapshot()).moves).toEqual([place(0), place(1)]);
  });

  // This text freezes the format: never edit or regenerate it.
  test('a golden one opens', () => {
    const options =
      '{"players":[{"continent":"south-america"},{"continent":"europe"}],"firstSeat":0,"seed":1}';
    const record = `{"format":"gringo","version":1,"options":${options},"moves":[{"type":"place","seat":0,"face":"night"}]}`;
    const text = `{"status":"active","value":"placement","historyValue":{},"context":{"record":${record}},"children":{}}`;
    const actor = createActor(gringoMachine, { snapshot: JSON.parse(text) }).start();
    expect(stateOf(actor.getSnapshot())).toEqual(play({ players: 2, seed: 1 }, [place(0, 'night')]));
  });
});

describe.each([
  ['input', (record) => ({ input: { restore: record } })],
  ['snapshot', (record) => ({ snapshot: storedWith(record) })],
])("a child that is restored through its parent's %s", (_, optionsFor) => {
  const open = (record) => createActor(parentMachine, optionsFor(record)).start().getSnapshot();

  test('reaches onDone if it is finished', () => {
    expect(open(whole.record)).toMatchObject({
      value: 'over',
      context: { output: { record: whole.record } },
    });
  });

  test.each([
    ['invalid-record', makeRecord(input, [place(1)])],
    ['unsupported-version', { ...whole.record, version: 9 }],
  ])('reaches onError with %s', (code, record) => {
    expect(open(record)).toMatchObject({ value: 'failed', context: { error: { code } } });
  });
});

test('restore emits no past event', () => {
  const record = { ...whole.record, moves: whole.moves.slice(0, 20) };
  const actor = createActor(gringoMachine, { input: { restore: record } });
  const emitted = vi.fn();
  actor.on('*', emitted);
  expect(stateOf(actor.start().getSnapshot())).toEqual(replay(record).state);
  expect(emitted).not.toHaveBeenCalled();
});

test('recordOf gives a copy, and refuses an actor with no past', () => {
  const actor = createActor(gringoMachine, { input }).start();
  recordOf(actor.getSnapshot()).moves.push(place(0));
  expect(recordOf(actor.getSnapshot())).toEqual(makeRecord(input, []));
  const pastless = createActor(gringoMachine, { snapshot: snapshotOf(play(input)) }).start();
  pastless.send(place(0));
  expect(stateOf(pastless.getSnapshot())).toEqual(play(input, [place(0)]));
  for (const snapshot of [pastless.getSnapshot(), pastless.getPersistedSnapshot()]) {
    expect(() => recordOf(snapshot)).toThrow(/no past.*restore/);
  }
});

test('a rematch has the same seats and rules and a new seed, and the winner, if any, starts', () => {
  const options = { players: [{ id: 'a', name: 'Kea' }, {}], rules: { penalty: 'skull' }, seed: 1 };
  const [unfinished, won] = [makeRecord(options, []), makeRecord(options, [], [{ seat: 0, at: 0 }])];
  const seed = expect.not.stringMatching(/^1$/);
  expect(rematchOf(won)).toEqual({ ...won.options, firstSeat: 1, seed });
  expect(rematchOf(unfinished).firstSeat).toBe(0);
  expect(new Set([1, rematchOf(won).seed, rematchOf(won).seed]).size).toBe(3);
});
