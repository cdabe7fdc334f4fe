import { analyse, arena, heuristicBot, randomBot, reviewGame, searchBot } from '@gringo/bots';
import { createGame, makeRecord } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { everyonePlaces, place } from '../../core/test/play.js';
import { makers, turnAfter } from './turns.js';

const turn = turnAfter(3, everyonePlaces(3));
const state = createGame({ players: 3 });
const record = makeRecord(state.options, []);
const error = (code, message) => ({ name: 'GringoError', code, message: expect.stringMatching(message) });

test.each([
  ['seed', () => randomBot({ Seed: 1 })],
  ['seed', () => heuristicBot({ seeds: 1 })],
  ['iterations', () => searchBot({ iteration: 1 })],
  ['timeLimit', () => analyse(turn, { iterations: 1, timelimit: 1 })],
  ['onProgress', () => reviewGame(record, 0, { onprogress() {} })],
  ['startPosition', () => arena({ bots: [randomBot(), randomBot()], games: 1, startPositions: [] })],
])('a slip for %s is refused, with the key that was meant', async (meant, call) => {
  await expect(async () => call()).rejects.toMatchObject(error('invalid-options', `Did you mean "${meant}"`));
});

test.each([
  [() => randomBot(null), /Options must be an object/],
  [() => heuristicBot('seed'), /Options must be an object/],
  [() => searchBot(500), /Options must be an object/],
  [() => heuristicBot(turn), /Call it first/],
  [() => searchBot({ iterations: 0 }), /iterations/],
  [() => searchBot({ iterations: '100' }), /iterations/],
  [() => searchBot({ timeLimit: -1 }), /timeLimit/],
  [() => searchBot({ timeLimit: '50' }), /timeLimit/],
  [() => searchBot({ timeLimit: Number.NaN }), /timeLimit/],
  [() => analyse(turn, { iterations: 1.5 }), /iterations/],
  [() => analyse(turn, { seed: [] }), /seed/],
  [() => analyse({ ...turn, events: turnAfter(5, everyonePlaces(5)).events }), /seat 3/],
  [() => reviewGame(record, 0, { iterations: 0 }), /iterations/],
  [() => reviewGame(record, 0, { onProgress: 'bar' }), /onProgress/],
  [() => arena(), /bots must be/],
])('%s is refused with its cause', async (call, message) => {
  await expect(async () => call()).rejects.toMatchObject(error('invalid-options', message));
});

describe.each([...Object.entries(makers).map(([name, make]) => [name, make()]), ['analyse', analyse]])(
  '%s',
  (_, answer) => {
    test.each([
      ['nothing', undefined],
      ['a bare view', turn.view],
      ['a state', { view: state, events: [] }],
      ['events that are no list', { ...turn, events: {} }],
      ['a gap in the events', { ...turn, events: [null] }],
    ])('says what a turn is when given %s', async (_, wrong) => {
      await expect(async () => answer(wrong)).rejects.toMatchObject(
        error('invalid-options', /turn.* must be/),
      );
    });

    test('leaves its turn as it was', async () => {
      const copy = structuredClone(turn);
      await answer(copy);
      expect(copy).toEqual(turn);
    });
  },
);

test.each([
  [null, 0, 'invalid-record'],
  [{ ...record, moves: [place(1)] }, 0, 'invalid-record'],
  [{ ...record, version: 99 }, 0, 'unsupported-version'],
  [record, 3, 'invalid-viewer'],
  [record, '0', 'invalid-viewer'],
  [record, 'spectator', 'invalid-viewer'],
])('reviewGame refuses a bad record or seat (%#)', async (given, seat, code) => {
  await expect(reviewGame(given, seat)).rejects.toMatchObject({ name: 'GringoError', code });
});
