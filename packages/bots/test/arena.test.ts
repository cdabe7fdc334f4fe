import { arena, randomBot } from '@gringo/bots';
import { eventsFor, replay } from '@gringo/core';
import { expect, test, vi } from 'vitest';
import { pass } from '../../core/test/play.js';

const first = ({ view }) => view.legalMoves[0];

test('rotates the seats, credits each win to its bot, and shows a bot only its own side', async () => {
  const [watched, onProgress, records] = [vi.fn(randomBot({ seed: 1 })), vi.fn(), []];
  const standings = await arena({
    bots: [watched, first, first],
    games: 6,
    seed: 1,
    onProgress,
    onGame: (record) => records.push(record),
  });
  expect(records.map(({ options }) => options.players.findIndex(({ id }) => id === '0'))).toEqual([
    0, 1, 2, 0, 1, 2,
  ]);
  const winners = records.map((record) => record.options.players[replay(record).events.at(-1).seat].id);
  expect(standings.map(({ wins }) => wins)).toEqual(
    ['0', '1', '2'].map((id) => winners.filter((winner) => winner === id).length),
  );
  expect(onProgress.mock.calls).toEqual([1, 2, 3, 4, 5, 6].map((done) => [done, 6]));
  for (const [{ view, events }] of watched.mock.calls) expect(events).toEqual(eventsFor(events, view.viewer));
});

test('gives the 95% Wilson interval', async () => {
  // Two bots that only bid and place Days make one game, so rotation shares the wins evenly.
  const bidder = ({ view }) => view.legalMoves.find((move) => move.type === 'bid') ?? view.legalMoves[0];
  const [{ wins, rate, interval }] = await arena({ bots: [bidder, bidder], games: 100 });
  expect([wins, rate, ...interval]).toEqual([50, 0.5, expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
});

test.each([
  [{ bots: [first] }, /2 to 7 bots/],
  [
    {
      bots: new Map([
        [0, first],
        [1, first],
      ]),
    },
    /2 to 7 bots/,
  ],
  [{ bots: Array(3) }, /2 to 7 bots/],
  [{ bots: [first, randomBot] }, /Call it first/],
  [{ bots: [first, () => undefined] }, /bots\[1\] made an illegal move/],
  [{ games: 0 }, /games/],
  [{ games: '10' }, /games/],
  [{ seed: {} }, /seed/],
  [{ onGame: [] }, /onGame must be a function/],
  [{ startPosition: [{ days: 9 }] }, /startPosition/],
  [{ onProgress: () => Promise.reject(new Error('progress')) }, /progress/],
  [{ rules: { days: 0 } }, /rules\.days/],
  [{ bots: [first, () => pass(1)] }, /bots\[1\] made an illegal move/],
])('rejects %o', async (options, message) => {
  await expect(arena({ bots: [first, first], games: 1, ...options })).rejects.toThrow(message);
});

test('keeps a start position with its seat, and records it with the penalty', async () => {
  const records = [];
  const options = { rules: { penalty: 'skull' }, startPosition: [{ days: 1, toucans: 1 }] };
  await arena({ bots: [first, first], games: 2, ...options, onGame: (record) => records.push(record) });
  expect(records).toHaveLength(2);
  for (const record of records) {
    expect(record).toMatchObject({ version: 2, options: { rules: options.rules } });
    expect(record.options.startPosition[0]).toMatchObject(options.startPosition[0]);
  }
});
