import { analyse, reviewGame } from '@gringo/bots';
import { createGame, makeRecord, replay, viewFor } from '@gringo/core';
import { isClearLoss } from '@gringo/core/internal';
import { describe, expect, test, vi } from 'vitest';
import {
  bid,
  discard,
  everyonePlaces,
  pass,
  place,
  reveal,
  seats,
  throughJson,
} from '../../core/test/play.js';
import { mixedGame } from '../../core/test/variants.js';
import { turnAfter } from './turns.js';

const quick = { seed: 1, iterations: 200 };
const chanceOf = ({ moves }, move) =>
  moves.find((each) => JSON.stringify(each.move) === JSON.stringify(move));

describe('analyse', () => {
  const opening = turnAfter(4, everyonePlaces(4));

  test('lists the moves best first, as plain data, and repeats with a seed', async () => {
    const analysis = await analyse(opening, quick);
    const wins = analysis.moves.map(({ win }) => win);
    expect(wins).toEqual([...wins].sort((a, b) => b - a));
    expect(analysis).toStrictEqual(throughJson(await analyse(opening, quick)));
    expect(analysis).not.toEqual(await analyse(opening, { ...quick, seed: 2 }));
  });

  test('gives only bids a chance of success, which falls with each card of another player', async () => {
    const analysis = await analyse(opening, quick);
    const [one, two, three, four] = seats(4).map((index) => chanceOf(analysis, bid(0, index + 1)).success);
    expect(one).toBe(1);
    expect([two < 1, three < two, four <= three, four > 0]).toEqual([true, true, true, true]);
    expect(chanceOf(analysis, place(0))).not.toHaveProperty('success');
  });

  test('a bid for the whole table succeeds if no stack has a Night, and one that can be raised less often', async () => {
    const analysis = await analyse(turnAfter(2, everyonePlaces(2)), quick);
    expect(chanceOf(analysis, bid(0, 2)).success).toBeCloseTo(1 - analysis.nightRisk[1], 9);
    // It stands only if the others pass, and those who pass have often set a trap.
    const open = await analyse(opening, quick);
    expect(chanceOf(open, bid(0, 2)).success).toBeLessThan(1 - open.nightRisk[1] - 0.02);
  });

  test('knows its own cards', async () => {
    const turn = turnAfter(3, [place(0, 'night'), place(1), place(2), place(0), place(1), place(2)]);
    const analysis = await analyse(turn, quick);
    expect([1, 2].map((amount) => chanceOf(analysis, bid(0, amount)).success)).toEqual([1, 0]);
    expect(analysis.nightRisk[0]).toBe(0);
    expect((await analyse(turnAfter(3, [place(0, 'night')], 0))).nightRisk).toEqual([1, null, null]);
  });

  test('calls a sure win 1 and a sure loss 0', async () => {
    const game = { players: 3, startPosition: [{ toucans: 1 }] };
    const won = await analyse(turnAfter(game, [...everyonePlaces(3), bid(0, 1), pass(1), pass(2)]), quick);
    expect(won.moves).toEqual([{ move: reveal(0, 0), win: 1 }]);
    const lastCard = { players: 3, startPosition: [{ days: 0 }] };
    const lost = await analyse(turnAfter(lastCard, [place(0, 'night'), place(1), place(2)]), quick);
    expect(chanceOf(lost, bid(0, 3))).toEqual({ move: bid(0, 3), win: 0, success: 0 });
  });

  test('rates a lead above an even game, and that above a deficit', async () => {
    const winWith = async (...startPosition) =>
      (await analyse(turnAfter({ players: 4, startPosition }, []), { ...quick, iterations: 400 })).moves[0]
        .win;
    const even = await winWith();
    expect(await winWith({ toucans: 1 })).toBeGreaterThan(even + 0.04);
    expect(await winWith({}, { toucans: 1 }, { toucans: 1 })).toBeLessThan(even - 0.05);
    expect(await winWith({ days: 1 })).toBeLessThan(even - 0.05);
  });

  test.each([2, 4, 7])('the chances that %i seats are told add up to about 100%', async (players) => {
    const turns = seats(players).map((seat) => turnAfter(players, everyonePlaces(seat)));
    const analyses = await Promise.all(turns.map((turn) => analyse(turn, { seed: 1 })));
    const total = analyses.reduce((sum, { moves }) => sum + moves[0].win, 0);
    expect(total).toBeGreaterThan(0.9);
    expect(total).toBeLessThan(1.15);
  });

  test('the best moves that are too close to call share one chance, and each comes first with some seed', async () => {
    const turn = turnAfter(4, everyonePlaces(1));
    const firsts = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const { moves } = await analyse(turn, { seed, iterations: 500 });
      expect(moves[0].win - moves[1].win).toBeGreaterThanOrEqual(0);
      if (moves[0].win === moves[1].win) firsts.add(moves[0].move.face);
    }
    expect(firsts).toEqual(new Set(['day', 'night']));
  });

  test('told that the others are hard bots, it expects about an even share, and more traps', async () => {
    const turn = turnAfter(4, everyonePlaces(4));
    const against = (level) =>
      analyse(turn, { ...quick, iterations: 1000, bots: [null, level, level, level] });
    const [strangers, easy, hard] = await Promise.all([null, 'easy', 'hard'].map(against));
    expect(hard.moves[0].win).toBeGreaterThan(0.2);
    expect(hard.moves[0].win).toBeLessThan(0.55);
    expect(easy.moves[0].win).toBeGreaterThan(0.7);
    expect(easy.nightRisk[1]).toBeCloseTo(0.5, 1);
    expect(hard.nightRisk[1]).toBeGreaterThan(strangers.nightRisk[1] + 0.03);
    expect(strangers).toEqual(await analyse(turn, { ...quick, iterations: 1000 }));
  });

  test.each([['hard'], [['hard']], [[null, 'expert', null]], [{ 1: 'hard' }]])(
    'refuses bots: %j',
    async (bots) => {
      await expect(analyse(turnAfter(3, []), { bots })).rejects.toMatchObject({
        code: 'invalid-options',
        message: "bots must list 'easy', 'normal', 'hard' or null for each of the 3 seats.",
      });
    },
  );

  test.each([3, 4, 7])('at %i seats, giving a card away for nothing costs clearly', async (players) => {
    const moves = [place(0, 'night'), ...everyonePlaces(players).slice(1)];
    const analysis = await analyse(turnAfter(players, moves), { seed: 1 });
    const { win } = chanceOf(analysis, bid(0, players));
    expect(isClearLoss({ win, loss: analysis.moves[0].win - win })).toBe(true);
    expect(chanceOf(analysis, bid(0, players)).win).toBeLessThan(chanceOf(analysis, place(0)).win);
  });

  test('gives the same chance to each card of a blind pick', async () => {
    const turn = turnAfter(3, [place(0, 'night'), place(1), place(2), bid(0, 3), reveal(0, 0)]);
    const { moves } = await analyse(turn, quick);
    expect(moves).toEqual(seats(4).map((index) => ({ move: discard(1, index), win: moves[0].win })));
    expect(moves[0].win).toBeGreaterThan(0.2);
  });

  test.each([2, 'spectator'])('gives %s, who is not to move, the risks alone', async (viewer) => {
    const analysis = await analyse(turnAfter(3, [place(0)], viewer));
    expect(analysis).toEqual({ moves: [], nightRisk: [expect.closeTo(0.35, 0), null, null] });
  });

  test('gives the same chance to moves that come to the same', async () => {
    // Seat 0 must turn over both of the other cards, so their order changes nothing.
    const turn = turnAfter(3, [...everyonePlaces(3), bid(0, 3), reveal(0, 0)]);
    const [first, second] = (await analyse(turn, quick)).moves;
    expect(first.win).toBeCloseTo(second.win, 9);
  });
});

describe('reviewGame', () => {
  const { options } = createGame({ players: 3, seed: 1 });
  const moves = [
    place(0, 'night'),
    place(1),
    place(2),
    bid(0, 3),
    reveal(0, 0),
    discard(1),
    place(0),
    place(1),
  ];
  const record = makeRecord(options, moves);
  const placesOf = async (...given) => (await reviewGame(...given, quick)).choices.map(({ at }) => at);

  test('judges real choices, and finds the blunder', async () => {
    const onProgress = vi.fn();
    const { choices } = await reviewGame(makeRecord(options, moves.slice(0, 6)), 0, { ...quick, onProgress });
    expect(choices.map(({ at, played }) => [at, played])).toEqual([
      [0, moves[0]],
      [3, moves[3]],
    ]);
    expect(choices[1].analysis.moves[0]).toMatchObject({ move: choices[1].best });
    expect(choices[1].best).not.toEqual(moves[3]);
    expect(choices[1].loss).toBeGreaterThan(0.02);
    const then = await analyse(turnAfter(3, moves.slice(0, 3)), quick);
    expect(choices[1].win).toBeCloseTo(chanceOf(then, moves[3]).win, 1);
    expect(onProgress.mock.calls).toEqual([
      [1, 2],
      [2, 2],
    ]);
  });

  test("takes the bots' levels from the record, unless it is given others", async () => {
    const bots = [null, 'easy', 'easy'];
    const marked = { ...record, meta: { bots } };
    const [plain, told] = [
      await reviewGame(record, 0, quick),
      await reviewGame(record, 0, { ...quick, bots }),
    ];
    expect(told.choices[0].win).toBeGreaterThan(plain.choices[0].win + 0.2);
    expect(await reviewGame(marked, 0, quick)).toEqual(told);
    expect(await reviewGame(marked, 0, { ...quick, bots: [null, null, null] })).toEqual(plain);
  });

  test('leaves out blind picks, and the moves of the clock and of a stand-in', async () => {
    expect(await placesOf(record, 1)).toEqual([1, 7]);
    expect(await placesOf({ ...record, timeouts: [1] }, 1)).toEqual([7]);
    expect(await placesOf({ ...record, standIns: [7] }, 1)).toEqual([1]);
    expect(await placesOf(makeRecord(options, []), 1)).toEqual([]);
  });

  test("knows neither the others' cards, nor the seed, nor what came later", async () => {
    const game = (face, seed, ...later) =>
      makeRecord({ ...options, seed }, [place(0), place(1, face), place(2), bid(0, 2), pass(1), ...later]);
    const review = await reviewGame(game('day', 1), 0, quick);
    expect(review.choices).toHaveLength(2);
    expect(await reviewGame(game('night', 2), 0, quick)).toEqual(review);
    const longer = await reviewGame(game('night', 1, pass(2), reveal(0, 0), reveal(0, 1)), 0, quick);
    expect(longer.choices.slice(0, 2)).toEqual(review.choices);
  });

  test('follows a game with resignations, a start position and the penalty of Skull', async () => {
    const setUp = { players: 4, seed: 1, rules: { penalty: 'skull' }, startPosition: [{ days: 2 }] };
    const game = mixedGame(setUp, 3, 20);
    expect(game.record.resignations.length).toBeGreaterThan(0);
    const seat = viewFor(game.end, 'spectator').winner;
    const { choices } = await reviewGame(game.record, seat, { seed: 1, iterations: 20 });
    expect(choices.length).toBeGreaterThan(2);
    for (const { at, played, best, win, loss } of choices) {
      expect(played).toEqual(game.record.moves[at]);
      expect(viewFor(replay(game.record, at).state, seat).legalMoves).toContainEqual(best);
      expect(loss > 0).toBe(JSON.stringify(best) !== JSON.stringify(played));
      expect([win >= 0, loss >= 0, win + loss <= 1]).toEqual([true, true, true]);
    }
  });

  test('stops when its signal aborts, or its listener fails', async () => {
    const abort = new AbortController();
    const onProgress = vi.fn(() => abort.abort(new Error('enough')));
    await expect(reviewGame(record, 0, { iterations: 1, signal: abort.signal, onProgress })).rejects.toThrow(
      'enough',
    );
    expect(onProgress).toHaveBeenCalledOnce();
    const failing = () => Promise.reject(new Error('no room'));
    await expect(reviewGame(record, 0, { iterations: 1, onProgress: failing })).rejects.toThrow('no room');
  });
});
