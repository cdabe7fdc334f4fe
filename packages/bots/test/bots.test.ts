import { arena, heuristicBot, randomBot } from '@gringo/bots';
import { createGame, replay, viewFor } from '@gringo/core';
import { describe, expect, test } from 'vitest';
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
import { makers, quickSearch, shareOf, turnAfter } from './turns.js';

describe.each(Object.entries(makers))('%s', (_, make) => {
  test.each([
    [2, {}],
    [7, { toucansToWin: 1 }],
    [3, { days: 1, nights: 1 }],
    [3, { days: 3, nights: 2, toucansToWin: 3 }],
  ])(
    'makes only legal moves with %i seats and the rules %j, and repeats with a seed',
    async (players, rules) => {
      const [first, second] = await Promise.all(
        [1, 2].map(async () => {
          const records = [];
          await arena({
            bots: seats(players).map((seed) => make({ seed })),
            games: 1,
            seed: 1,
            rules,
            onGame: (record) => records.push(record),
          });
          return records;
        }),
      );
      expect(replay(first[0]).events.at(-1).type).toBe('gameWon');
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

  test('made anew for each move, it still varies from position to position', async () => {
    // The same choice of first card, but later and later in a game.
    const { view } = turnAfter(4, everyonePlaces(1));
    const faces = new Set();
    for (const round of seats(40)) {
      const later = { ...view, round: round + 1, moveCount: view.moveCount + 12 * round };
      faces.add((await make({ seed: 1 })({ view: later, events: [] })).face);
    }
    expect(faces).toEqual(new Set(['day', 'night']));
  });

  test('kept for many games, it does not open each in the same way', async () => {
    const bot = make({ seed: 1 });
    const share = await shareOf(
      (move) => move.face === 'night',
      () => bot,
      turnAfter(4, everyonePlaces(1)),
    );
    expect(share).toBeGreaterThan(0);
    expect(share).toBeLessThan(1);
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

  test('it bluffs where others are likely to outbid it, but not always', async () => {
    const turn = turnAfter(4, [place(0), place(1, 'night'), place(2), place(3), bid(0, 1)]);
    const bluffs = await shareOf((move) => move.type === 'bid', make, turn);
    expect(bluffs).toBeGreaterThan(0.03);
    expect(bluffs).toBeLessThan(0.9);
  });

  test('it traps more against players who bid for every card', async () => {
    const game = { players: 4, firstSeat: 1, rules: { toucansToWin: 5 } };
    const cards = [1, 2, 3, 0].map((seat) => place(seat));
    const forAll = [...cards, bid(1, 4), ...[1, 2, 3, 0].map((target) => reveal(1, target))];
    const forOne = [...cards, bid(1, 1), pass(2), pass(3), pass(0), reveal(1, 1)];
    const trapsAfter = (round) =>
      shareOf(
        (move) => move.face === 'night',
        make,
        turnAfter(game, [...round, ...round, ...cards.slice(0, 3)]),
      );
    expect(await trapsAfter(forAll)).toBeGreaterThan((await trapsAfter(forOne)) + 0.3);
  });

  test('it seldom bluffs against players who have left it its bid four times', async () => {
    const othersPlace = [1, 2, 3].map((seat) => place(seat));
    const round = [place(0), ...othersPlace, bid(0, 1), pass(1), pass(2), pass(3), reveal(0, 0)];
    const game = { players: 4, rules: { toucansToWin: 5 } };
    const turn = turnAfter(game, [...seats(4).flatMap(() => round), place(0, 'night'), ...othersPlace]);
    expect(await shareOf((move) => move.type === 'bid', make, turn)).toBeLessThan(0.3);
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

  test('it trusts a player who bid more than one who passed at once', async () => {
    const auction = [bid(0, 1), pass(1), bid(2, 2), pass(3), bid(0, 3), pass(2), reveal(0, 0)];
    expect(await make({ seed: 1 })(turnAfter(4, [...everyonePlaces(4), ...auction]))).toEqual(reveal(0, 2));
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
