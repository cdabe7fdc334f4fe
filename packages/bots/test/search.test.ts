import { analyse, heuristicBot, searchBot } from '@gringo/bots';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bid, discard, everyonePlaces, pass, place, reveal, seats } from '../../core/test/play.js';
import { quickSearch, shareOf, turnAfter } from './turns.js';

afterEach(() => vi.restoreAllMocks());

test('it looks ahead: it gives up a card to stop a win, where a rule of thumb passes', async () => {
  // Seat 0 needs one Toucan, and has bid for its own two cards. Seat 2 can outbid it only into its own Night.
  const game = { players: 3, startPosition: [{ toucans: 1 }] };
  const turn = turnAfter(game, [
    ...everyonePlaces(3),
    place(0),
    place(1),
    place(2, 'night'),
    bid(0, 2),
    pass(1),
  ]);
  const outbids = (move) => move.type === 'bid';
  expect(await shareOf(outbids, quickSearch, turn, 10)).toBeGreaterThan(0.6);
  expect(await shareOf(outbids, heuristicBot, turn, 10)).toBeLessThan(0.4);
});

test('at two seats it plays the solved strategy, which takes no search', async () => {
  const turn = turnAfter(2, everyonePlaces(2));
  const abort = new AbortController();
  setTimeout(() => abort.abort(new Error('It searched.')), 0);
  expect(turn.view.legalMoves).toContainEqual(
    await searchBot({ iterations: 1e9 })({ ...turn, signal: abort.signal }),
  );
});

describe('its belief', () => {
  const riskOfSeat = async (seat, turn) => (await analyse(turn, { iterations: 1 })).nightRisk[seat];
  const failsOnOwnNight = [place(0, 'night'), place(1), place(2), bid(0, 3), reveal(0, 0)];
  /** The first of the ways to pick a card that leaves seat 0 its Night. */
  const thenLosesDay = (game, actions) =>
    seats(4)
      .map((index) => [...actions, ...failsOnOwnNight, discard(1, index)])
      .find((all) => turnAfter(game, all, 0).view.hand.night === 1);

  test('knows that a lost card may have been the Night', async () => {
    // Seat 0 showed its Night with two cards left, so its last card is that Night half of the time.
    const actions = seats(3).reduce((before) => thenLosesDay(3, before), []);
    expect(await riskOfSeat(0, turnAfter(3, [...actions, place(0, 'night')]))).toBeCloseTo(0.5, 3);
  });

  test('knows that a card missing from the start may be the Night', async () => {
    const game = { players: 3, startPosition: [{ days: 1, nights: 0 }] };
    expect(await riskOfSeat(0, turnAfter(game, [place(0)]))).toBeCloseTo(0.25, 3);
  });

  test('expects a player who chose a card to have kept the Night more often than not', async () => {
    const game = { players: 3, rules: { penalty: 'skull' }, startPosition: [{ days: 1 }] };
    const turn = turnAfter(game, [...failsOnOwnNight, discard(0, 0), place(0, 'night')]);
    expect(await riskOfSeat(0, turn)).toBeGreaterThan(0.6);
  });

  test('knows that a whole set on the table holds its Night', async () => {
    const fourEach = [...everyonePlaces(3, 'night'), ...seats(3).flatMap(() => everyonePlaces(3))];
    const threeDaysEach = [0, 1].flatMap((target) => seats(3).map(() => reveal(0, target)));
    // Seat 0 has no Night, and only three cards.
    const game = { players: 3, firstSeat: 1, startPosition: [{ nights: 0 }] };
    const turn = turnAfter(game, [...fourEach.slice(1), bid(0, 8), pass(1), pass(2), ...threeDaysEach]);
    expect(await riskOfSeat(1, turn)).toBe(1);
  });

  test('learns that a bid from a known bluffer says little', async () => {
    const game = { players: 3, rules: { toucansToWin: 5 } };
    // Seat 1 bids over whatever it placed, and seat 0 turns that card over.
    const round = (face) => [
      place(0),
      place(1, face),
      place(2),
      bid(0, 1),
      bid(1, 2),
      pass(2),
      bid(0, 3),
      reveal(0, 0),
      reveal(0, 1),
    ];
    const now = round('day').slice(0, 6);
    const afterBluff = await riskOfSeat(1, turnAfter(game, [...round('night'), discard(1), ...now]));
    const afterTruth = await riskOfSeat(1, turnAfter(game, [...round('day'), reveal(0, 2), ...now]));
    expect(afterBluff).toBeGreaterThan(1.5 * afterTruth);
  });

  test('reads nothing into the moves of the turn clock, and reads a stand-in as the player', async () => {
    const turn = turnAfter(3, [...everyonePlaces(3), bid(0, 1), pass(1)]);
    const marked = (type) => ({
      ...turn,
      events: turn.events.flatMap((event) => (event.seat === 1 ? [{ type, seat: 1 }, event] : [event])),
    });
    const usual = await riskOfSeat(1, turn);
    expect(usual).toBeGreaterThan(0.5);
    expect(await riskOfSeat(1, marked('timeRanOut'))).toBeCloseTo(0.25, 6);
    expect(await riskOfSeat(1, marked('botStoodIn'))).toBe(usual);
    expect(await riskOfSeat(0, marked('timeRanOut'))).toBe(await riskOfSeat(0, turn));
  });
});

describe('its work does not depend on its secrets', () => {
  /** The search reads the clock between any two pieces of work, and a stopped clock never makes it pause. */
  const workOn = async (turn) => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(0);
    const hashes = vi.spyOn(Math, 'imul');
    // Luck alone moves the number of draws, so it is evened out over several seeds.
    for (const seed of seats(6)) await searchBot({ seed })(turn);
    const work = { pieces: now.mock.calls.length, draws: hashes.mock.calls.length };
    vi.restoreAllMocks();
    return work;
  };
  const failure = [place(0, 'night'), place(1), place(2), place(3), bid(0, 4), reveal(0, 0)];
  const afterPicks = seats(4).map((index) => turnAfter(4, [...failure, discard(1, index)]));
  const skull = (days) => ({
    players: 4,
    rules: { penalty: 'skull', nights: 2 },
    startPosition: [{ days, nights: 2 - days }],
  });

  test.each([
    [
      'after losing a Day or its Night',
      [0, 1].map((night) => afterPicks.find(({ view }) => view.hand.night === night)),
    ],
    [
      'over a Day or its Night',
      ['day', 'night'].map((face) => turnAfter(4, [place(0, face), ...everyonePlaces(4).slice(1)])),
    ],
    ['with a choice of card to give up, or none', [0, 1].map((days) => turnAfter(skull(days), failure))],
  ])('%s', async (_, [one, other]) => {
    const [first, second] = [await workOn(one), await workOn(other)];
    expect(first.pieces).toBe(second.pieces);
    expect(Math.abs(first.draws / second.draws - 1)).toBeLessThan(0.1);
  });
});

describe('its budget', () => {
  const turn = turnAfter(4, everyonePlaces(4));

  test('it gives way to the event loop, and stops when its signal aborts', async () => {
    const abort = new AbortController();
    setTimeout(() => abort.abort(new Error('enough')), 0);
    await expect(searchBot({ iterations: 1e9 })({ ...turn, signal: abort.signal })).rejects.toThrow('enough');
    await expect(searchBot()({ ...turn, signal: abort.signal })).rejects.toThrow('enough');
  });

  test.each([{ iterations: 1 }, { timeLimit: 0 }])('it finds a move with %j', async (options) => {
    expect(turn.view.legalMoves).toContainEqual(await searchBot(options)(turn));
  });

  test.each([
    ['searchBot', (options) => searchBot(options)(turn)],
    ['analyse', (options) => analyse(turn, options)],
  ])('%s thinks until its time limit, and no longer', async (_, think) => {
    let now = 0;
    vi.spyOn(Date, 'now').mockImplementation(() => ++now);
    await think({ iterations: 1e9, timeLimit: 100 });
    expect(now).toBeGreaterThanOrEqual(100);
    expect(now).toBeLessThan(110);
  });

  test('a limit that is not reached changes nothing', async () => {
    const options = { seed: 1, iterations: 200 };
    expect(await analyse(turn, { ...options, timeLimit: 1e9 })).toEqual(await analyse(turn, options));
  });
});
