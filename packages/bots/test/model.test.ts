import { viewFor } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { reveal, seats } from '../../core/test/play.js';
import { mixedGame } from '../../core/test/variants.js';
import { oddsOfBid, safestReveal, withEvidence, withNewCard, withoutTopDay } from '../src/odds.js';
import { createRandom, pick, sum } from '../src/random.js';
import { averageStyle, chanceOfAct } from '../src/search/behaviour.js';
import { NO_EVIDENCE } from '../src/search/belief.js';
import { TRAITS } from '../src/search/traits.js';
import { WEIGHTS } from '../src/search/weights.js';
import { prospectAfter } from '../src/search/win-chance.js';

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

describe.each([
  ['opening', { standingBid: 0 }, 1, ['place']],
  ['opening over a Night', { standingBid: 0, ownCards: 2 }, 1, ['place']],
  ['raising', { standingBid: 1 }, 1, ['pass']],
  ['bluffing against a near winner', { standingBid: 1, bidderNearWin: true }, 0, ['pass']],
  ['with an empty hand', { standingBid: 0, handCards: 0 }, 0, []],
])('a style, when %s,', (_, facts, ownDays, quiet) => {
  const moment = {
    tableCards: 5,
    ownCards: 1,
    handCards: 2,
    scares: [0.5, 1, 2],
    bidderNearWin: false,
    ...facts,
  };
  const bids = seats(5 - moment.standingBid).map((step) => ({
    type: 'bid',
    amount: moment.standingBid + step + 1,
  }));
  const acts = [...quiet.map((type) => ({ type, amount: 0 })), ...bids];
  const random = createRandom(1);
  const anyStyle = () =>
    Object.fromEntries(Object.entries(TRAITS).map(([trait, forms]) => [trait, pick(forms, random)]));

  test('gives every legal move a chance, and they add up to 1', () => {
    for (const style of seats(200).map(anyStyle)) {
      const chances = acts.map((act) => chanceOfAct(style, moment, ownDays, act));
      expect(Math.min(...chances)).toBeGreaterThan(0);
      expect(sum(chances)).toBeCloseTo(1, 9);
    }
  });

  test('that is the average of many acts as they do on average', () => {
    const styles = seats(5000).map(anyStyle);
    for (const act of acts) {
      const mean = sum(styles.map((style) => chanceOfAct(style, moment, ownDays, act))) / styles.length;
      expect(chanceOfAct(averageStyle(NO_EVIDENCE), moment, ownDays, act)).toBeCloseTo(mean, 1.5);
    }
  });
});

test('the fitted weights have a share for each form of each trait', () => {
  const sizesOf = (habits) => Object.entries(habits).map(([trait, shares]) => [trait, shares.length]);
  for (const habits of Object.values(WEIGHTS.common)) expect(sizesOf(habits)).toEqual(sizesOf(NO_EVIDENCE));
});

test('the search foresees how a round leaves the game as the core does', () => {
  let checked = 0;
  for (const seed of seats(10)) {
    for (const { before, after, events } of mixedGame({ players: 4, seed }, seed, 1e6).steps) {
      const end = events.find(({ type }) => type === 'expeditionSucceeded' || type === 'cardLost');
      const { toAct, winner, players } = viewFor(after, 0);
      if (!end || winner !== null || players[0].eliminated || players[end.seat].eliminated) continue;
      const lost = end.seat === 0 && end.face === 'night' ? { nights: 1 } : { days: 1 };
      const change = { seat: end.seat, ...(end.type === 'cardLost' ? lost : { toucans: 1 }) };
      expect(prospectAfter(viewFor(before, 0), [], change)).toEqual(
        prospectAfter(viewFor(after, 0), [], { seat: toAct[0] }),
      );
      checked += 1;
    }
  }
  expect(checked).toBeGreaterThan(30);
});
