import { arena, BOT_LEVELS, heuristicBot, randomBot, searchBot } from '@gringo/bots';
import { createGame, eventsFor, replay, viewFor } from '@gringo/core';
import { describe, expect, test, vi } from 'vitest';
import {
  advance,
  bid,
  discard,
  everyonePlaces,
  pass,
  pickOf,
  place,
  randomGame,
  reveal,
  seats,
} from '../../core/test/play.js';

const quickSearch = (options) => searchBot({ iterations: 60, ...options });
const makers = { randomBot, heuristicBot, searchBot: quickSearch };

function turnAfter(players, moves) {
  const { state, events } = advance(createGame({ players, seed: 1 }), moves);
  const [seat] = viewFor(state, 'spectator').toAct;
  return { view: viewFor(state, seat), events: eventsFor(events, seat) };
}

async function shareOf(holds, make, turn) {
  const moves = await Promise.all(seats(100).map((seed) => make({ seed })(turn)));
  return moves.filter(holds).length / moves.length;
}

describe.each(Object.entries(makers))('%s', (_, make) => {
  test.each([
    [2, {}],
    [7, { toucansToWin: 1 }],
    [3, { days: 1, nights: 1 }],
    [3, { days: 4, nights: 3, toucansToWin: 3 }],
  ])(
    'makes only legal moves with %i seats and the rules %j, and repeats with a seed',
    async (players, rules) => {
      const [first, second] = await Promise.all(
        [1, 2].map(async () => {
          const records = [];
          await arena({
            bots: seats(players).map((seed) => make({ seed })),
            games: 2,
            seed: 1,
            rules,
            onGame: (record) => records.push(record),
          });
          return records;
        }),
      );
      expect(replay(first[1]).events.at(-1).type).toBe('gameWon');
      expect(second).toEqual(first);
    },
  );

  test('finds a legal move in any position of a random game, even with no events to go on', async () => {
    const bot = make({ seed: 1 });
    for (const { before, move } of randomGame({ players: 3, seed: 1, rules: { nights: 2 } }, 3).steps) {
      const view = viewFor(before, move.seat);
      expect(view.legalMoves).toContainEqual(await bot({ view, events: [] }));
    }
  });

  test('says so when it has no move, or a bad seed', async () => {
    const view = viewFor(createGame({ players: 2 }), 1);
    await expect(async () => make()({ view, events: [] })).rejects.toMatchObject({ code: 'not-your-turn' });
    expect(() => make({ seed: {} })).toThrow(/seed/);
  });
});

describe.each(Object.entries({ heuristicBot, searchBot: quickSearch }))('%s plays with sense', (_, make) => {
  test('it sets traps, but not always', async () => {
    const traps = await shareOf((move) => move.face === 'night', make, turnAfter(4, everyonePlaces(1)));
    expect(traps).toBeGreaterThan(0.1);
    expect(traps).toBeLessThan(0.9);
  });

  test('it bluffs now and then', async () => {
    const turn = turnAfter(4, [place(0), place(1, 'night'), place(2), place(3), bid(0, 1)]);
    const bluffs = await shareOf((move) => move.type === 'bid', make, turn);
    expect(bluffs).toBeGreaterThan(0.03);
    expect(bluffs).toBeLessThan(0.9);
  });

  test('it does not bid for the whole table over its own Night', async () => {
    const turn = turnAfter(3, [place(0), place(1, 'night'), place(2), bid(0, 2)]);
    expect(await shareOf((move) => move.type === 'bid', make, turn)).toBeLessThan(0.1);
  });

  test('it remembers whose Night it has met', async () => {
    const trapped = [
      place(0),
      place(1, 'night'),
      place(2),
      bid(0, 3),
      reveal(0, 0),
      reveal(0, 2),
      reveal(0, 1),
    ];
    const pick = pickOf(advance(createGame({ players: 3, seed: 1 }), trapped).state, 'day');
    const turn = turnAfter(3, [
      ...trapped,
      discard(1, pick.index),
      ...everyonePlaces(3),
      bid(0, 2),
      pass(1),
      pass(2),
      reveal(0, 0),
    ]);
    expect(await make({ seed: 1 })(turn)).toEqual(reveal(0, 2));
  });

  test('it wins well over its share against random bots', async () => {
    const [{ interval }] = await arena({
      bots: [make({ seed: 1 }), ...[2, 3, 4].map((seed) => randomBot({ seed }))],
      games: 100,
      seed: 1,
    });
    expect(interval[0]).toBeGreaterThan(0.3);
  });
});

describe('searchBot', () => {
  const turn = turnAfter(4, everyonePlaces(4));

  test('gives way to the event loop, and stops when its signal aborts', async () => {
    const abort = new AbortController();
    setTimeout(() => abort.abort(new Error('enough')), 0);
    await expect(searchBot({ iterations: 1e9 })({ ...turn, signal: abort.signal })).rejects.toThrow('enough');
    await expect(searchBot()({ ...turn, signal: abort.signal })).rejects.toThrow('enough');
  });

  test('works with a single iteration, and refuses none', async () => {
    expect(turn.view.legalMoves).toContainEqual(await searchBot({ iterations: 1 })(turn));
    expect(() => searchBot({ iterations: 0 })).toThrow(/iterations/);
  });

  test('is the hard level', () => {
    expect(BOT_LEVELS).toEqual({ easy: randomBot, normal: heuristicBot, hard: searchBot });
  });
});

describe('arena', () => {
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
    for (const [{ view, events }] of watched.mock.calls)
      expect(events).toEqual(eventsFor(events, view.viewer));
  });

  test('gives the 95% Wilson interval', async () => {
    // Two bots that only bid and place Days make one game, so rotation shares the wins evenly.
    const bidder = ({ view }) => view.legalMoves.find((move) => move.type === 'bid') ?? view.legalMoves[0];
    const [{ wins, rate, interval }] = await arena({ bots: [bidder, bidder], games: 100 });
    expect([wins, rate, ...interval]).toEqual([
      50,
      0.5,
      expect.closeTo(0.4038, 4),
      expect.closeTo(0.5962, 4),
    ]);
  });

  test.each([
    [{ bots: [first] }, /2 to 7 bots/],
    [{ games: 0 }, /games/],
    [{ onProgress: () => Promise.reject(new Error('progress')) }, /progress/],
    [{ rules: { days: 0 } }, /rules\.days/],
    [{ bots: [first, () => pass(1)] }, /bots\[1\] made an illegal move/],
  ])('rejects %o', async (options, message) => {
    await expect(arena({ bots: [first, first], games: 1, ...options })).rejects.toThrow(message);
  });
});
