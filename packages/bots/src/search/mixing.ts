// A player who always makes the best move can be read, so moves of nearly equal worth are mixed.
import { createSampler, type Random, sum } from '../random.js';
import type { Estimate } from './compare.js';

/**
 * A move whose odds of winning are this share below the best is played about 1/e times as often. A round's first card
 * is mixed more freely, because people remember it from game to game.
 */
const TEMPERATURE = { usual: 0.035, firstCard: 0.1 };

/** Draws one of the estimates, which come best first. */
export function drawGoodMove(
  estimates: readonly Estimate[],
  random: Random,
  margin = marginOf(estimates),
): Estimate {
  const best = (estimates[0] as Estimate).win;
  const draw = createSampler(estimates.map(({ win }) => Math.exp((win - best) / margin)));
  return estimates[draw(random)] as Estimate;
}

/** Gives the moves that are too close to call one chance, and draws which of them comes first. */
export function withCloseCallsMixed(estimates: readonly Estimate[], random: Random): Estimate[] {
  const margin = marginOf(estimates);
  const close = estimates.filter(({ win }) => win >= (estimates[0] as Estimate).win - margin);
  const first = drawGoodMove(close, random, margin);
  const win = sum(close.map((each) => each.win)) / close.length;
  const mixed = [first, ...close.filter((each) => each !== first)].map(({ move }) => ({ move, win }));
  return [...mixed, ...estimates.slice(close.length)];
}

/** Compares odds and not chances, or every move would look nearly the best in a game that is almost decided. */
function marginOf(estimates: readonly Estimate[]): number {
  const best = (estimates[0] as Estimate).win;
  const isFirstCard = estimates.every(({ move }) => move.type === 'place');
  return Math.max(TEMPERATURE[isFirstCard ? 'firstCard' : 'usual'] * best * (1 - best), Number.EPSILON);
}
