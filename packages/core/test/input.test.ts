import {
  applyMove,
  createGame,
  gringoMachine,
  makeRecord,
  parseMove,
  parseRecord,
  replay,
  stateOf,
} from '@gringo/core';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { bid, everyonePlaces, place, play, publicView, refusal, reveal } from './play.js';

const seeded = { seed: 2026, numRuns: 500 };
const anything = fc.anything({
  withBigInt: true,
  withNullPrototype: true,
  withSparseArray: true,
  withMap: true,
});
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const booby = (fields, name) =>
  Object.defineProperty({ ...fields }, name, {
    get() {
      throw new Error('getter');
    },
  });

afterEach(() => vi.unstubAllGlobals());

test('anything at all as a move is invalid-move', () => {
  const state = play({ players: 3 });
  fc.assert(
    fc.property(anything, (move) => {
      expect(applyMove(state, move)).toEqual(refusal('invalid-move'));
    }),
    { ...seeded, examples: [[Symbol('move')], [() => {}], [booby(place(0), 'face')]] },
  );
  expect(applyMove(state, revoked.proxy)).toEqual(refusal('invalid-move'));
});

test.each([
  place(3),
  place('0'),
  place(0.5),
  place(0, 'dusk'),
  { type: 'place', seat: 0 },
  { type: 'pass' },
  bid(0, '1'),
  bid(0, Number.POSITIVE_INFINITY),
  reveal(0, 3),
  reveal(0, -1),
  { type: 'discard', seat: 0 },
  { type: 'constructor', seat: 0 },
])('%j is no move', (move) => {
  expect(applyMove(play({ players: 3 }), move)).toEqual(refusal('invalid-move'));
  expect(parseMove(move, 3)).toEqual(refusal('invalid-move'));
});

test('no malformed move of the five types kills the actor or changes the game', () => {
  const actor = createActor(gringoMachine, { input: { players: 2, seed: 1 } }).start();
  const field = fc.oneof(anything, fc.integer({ min: -1, max: 3 }));
  const type = fc.constantFrom('place', 'bid', 'pass', 'reveal', 'discard');
  const moves = fc.record({ type, seat: field, face: field, amount: field, target: field, index: field });
  const tour = [place(0), place(1, 'night'), bid(0, 1), bid(1, 2), reveal(1, 1), null];
  for (const next of tour) {
    const before = actor.getSnapshot();
    for (const move of [...fc.sample(moves, seeded), booby({ type: 'bid' }, 'seat')]) {
      if (!applyMove(stateOf(before), move).ok) actor.send(move);
      expect(actor.getSnapshot()).toBe(before);
    }
    if (next) actor.send(next);
  }
  expect(actor.getSnapshot().matches('penalty')).toBe(true);
});

test("a move's extra fields reach neither the state, the events nor a record", () => {
  const move = { ...place(-0), extra: 'dropped' };
  move.self = move;
  const state = play({ players: 2 });
  expect(applyMove(state, move)).toStrictEqual(applyMove(state, place(0)));
  expect(makeRecord(state.options, [move]).moves).toStrictEqual([place(0)]);
});

test('anything at all as options is a game or invalid-options', () => {
  const field = fc.oneof(anything, fc.constant(undefined), fc.nat(8));
  const player = fc.record({ id: field, name: field, continent: field }, { requiredKeys: [] });
  const shaped = fc.record({
    players: fc.oneof(field, fc.array(player)),
    firstSeat: field,
    seed: field,
    rules: field,
  });
  fc.assert(
    fc.property(fc.oneof(anything, shaped), (options) => {
      let state = null;
      try {
        state = createGame(options);
      } catch (error) {
        expect(error).toMatchObject({ name: 'GringoError', code: 'invalid-options' });
      }
      if (state) expect(createGame(JSON.parse(JSON.stringify(state.options)))).toEqual(state);
    }),
    { ...seeded, examples: [[booby({}, 'players')]] },
  );
});

test.each([
  [{ players: 2, firstSeat: 2 }, /firstSeat .* 0 to 1/],
  [{ players: [{}, null] }, /players\[1\] must be an object/],
  [{ players: [{ name: 'x'.repeat(65) }, {}] }, /players\[0\]\.name .* 64/],
  [{ players: [{}, { id: 'a\u009bb' }] }, /players\[1\]\.id .* control/],
  [{ players: [{}, { name: 'a\n' }] }, /control/],
  [{ players: [{ continent: 'atlantis' }, {}] }, /continent must be one of/],
  [{ players: 2, seed: Number.NaN }, /seed/],
  [{ players: 2, seed: 'x'.repeat(257) }, /seed .* 256/],
  [{ players: 2, rules: { nights: 0 } }, /rules\.nights/],
  [{ players: 2, rules: { days: 6, nights: 3 } }, /at most 8/],
  [{ players: 2, rules: { toucansToWin: 6 } }, /toucansToWin .* 1 to 5/],
])('the error for %j names the cause', (options, message) => {
  expect(() => createGame(options)).toThrow(message);
});

test('options are filled in and copied, and an unnamed player stays unnamed', () => {
  const players = [{ id: 'u1', name: '🦜'.repeat(64), extra: 1 }, {}];
  const state = createGame({ players, seed: 0 });
  players[1].name = 'changed';
  expect(state.options).toStrictEqual({
    players: [{ id: 'u1', name: '🦜'.repeat(64), continent: 'south-america' }, { continent: 'europe' }],
    firstSeat: 0,
    seed: 0,
    rules: { days: 3, nights: 1, toucansToWin: 2 },
  });
  expect(publicView(state).players[1]).toMatchObject({ id: null, name: 'Europe' });
});

test('the default seed is 128 fresh bits', () => {
  const [first, second] = [1, 2].map(() => createGame({ players: 2 }).options.seed);
  expect(first).toMatch(/^[0-9a-f]{32}$/);
  expect(first).not.toBe(second);
});

test('without Web Crypto a seeded game works, and an unseeded one says to pass a seed', () => {
  vi.stubGlobal('crypto', undefined);
  expect(publicView(play({ players: 2 }, everyonePlaces(2))).moveCount).toBe(2);
  expect(() => createGame({ players: 2 })).toThrow(/pass a seed/);
});

test("anything at all as a record or a record's text is invalid-record", () => {
  fc.assert(
    fc.property(fc.oneof(anything, fc.json()), (input) => {
      expect(parseRecord(input)).toEqual(refusal('invalid-record'));
      expect(replay(input)).toEqual(refusal('invalid-record'));
    }),
    seeded,
  );
  expect(replay(revoked.proxy)).toEqual(refusal('invalid-record'));
});

test('no malformed resignation kills the actor or changes the game', () => {
  const actor = createActor(gringoMachine, { input: { players: 3 } }).start();
  const before = actor.getSnapshot();
  for (const seat of [undefined, null, '0', 3, -1, 0.5, {}]) actor.send({ type: 'resign', seat });
  actor.send(booby({ type: 'resign' }, 'seat'));
  expect(actor.getSnapshot()).toBe(before);
});
