import { describe, expect, test } from 'vitest';
import { bid, pass, place, reveal, seats } from '../../core/test/play.js';
import { oddsOfBid, safestReveal, withEvidence, withNewCard, withoutTopDay } from '../src/odds.js';
import { createRandom } from '../src/random.js';
import { rivalMove } from '../src/search/imagined-players.js';
import { chanceOfAct } from '../src/search/style.js';
import { STYLES } from '../src/search/styles.js';

describe('the odds of an expedition', () => {
  const own = { seat: 0, cards: 1, daysOnTop: 1 };
  // Seat 1's top card is the riskiest, but the card under it is nearly safe.
  const table = [[0.9], [0.3, 0.05], [0.25], [0.25]];

  test.each([
    [1, 1],
    [2, 0.75],
    [3, 0.65],
    [5, 0.65 * 0.75 * 0.75],
  ])('for %i cards are %f', (amount, odds) => {
    expect(oddsOfBid(amount, own, table)).toBeCloseTo(odds, 9);
  });

  test('decide the order of the stacks', () => {
    const moves = [1, 2, 3].map((target) => reveal(0, target));
    expect([1, 2].map((count) => safestReveal(moves, count, table).target)).toEqual([2, 1]);
  });

  test('follow what is seen', () => {
    expect(withNewCard([0.5], 0.4)).toEqual([0.2, 0.5]);
    expect(withoutTopDay([0.2, 0.4])).toEqual([0.5]);
    expect(withEvidence([0.25, 0.25], 3)).toEqual([0.375, 0.375]);
  });
});

test.each([
  [
    'opening',
    { standingBid: 0, ownDays: 1 },
    [place(0), place(0, 'night'), ...seats(4).map((n) => bid(0, n + 1))],
  ],
  ['raising', { standingBid: 1, ownDays: 1 }, [bid(0, 2), bid(0, 3), bid(0, 4), pass(0)]],
  [
    'opening with three Days down',
    { standingBid: 0, ownCards: 3, ownDays: 3, holdsDay: false },
    [place(0, 'night'), ...seats(4).map((n) => bid(0, n + 1))],
  ],
  ['bluffing', { standingBid: 1, ownDays: 0 }, [bid(0, 2), bid(0, 3), bid(0, 4), pass(0)]],
  [
    'with an empty hand',
    { standingBid: 0, ownDays: 0, holdsDay: false, holdsNight: false },
    seats(4).map((n) => bid(0, n + 1)),
  ],
])('a style plays its future as often as it explains its past, when %s', (_, facts, moves) => {
  const spot = { tableCards: 4, ownCards: 1, holdsDay: true, holdsNight: true, rivalNearWin: true, ...facts };
  const random = createRandom(1);
  for (const style of STYLES.filter((_, index) => index % 30 === 0)) {
    const drawn = seats(2000).map(() => rivalMove(moves, spot, [], style, random));
    for (const move of moves) {
      const share = drawn.filter((each) => each === move).length / drawn.length;
      expect(share).toBeCloseTo(chanceOfAct(style, spot, move, move.face === 'night'), 1);
    }
  }
});
