import { sum } from '../random.js';
import type { Holding } from './holding.js';
import { decisionsIn, valueIndexOf } from './layout.js';
import type { BySide, Spot } from './round.js';
import { indexOf, type Situation } from './situation.js';
import { STRATEGY, VALUES } from './table.js';

const decoded = new Map<number, Map<Spot, (number[] | undefined)[]>>();

/**
 * The solved strategy: the chance of each of the mover's choices. It is `undefined` where the base's own play
 * never leads.
 */
export function baseChances(
  situation: Situation,
  spot: Spot,
  holding: Holding,
): readonly number[] | undefined {
  const index = indexOf(situation);
  const bySpot = decoded.get(index) ?? decode(situation, STRATEGY[index] as string);
  decoded.set(index, bySpot);
  return spot.choices.get(holding)?.length === 1 ? [1] : bySpot.get(spot)?.[holding];
}

function decode(situation: Situation, line: string): Map<Spot, number[][]> {
  const words = line.split(' ');
  const bySpot = new Map<Spot, number[][]>();
  for (const [index, { spot, holding }] of decisionsIn(situation).entries()) {
    const word = words[index];
    if (!word) continue;
    const weights = (spot.choices.get(holding) ?? []).map((_, at) => Number.parseInt(word[at] ?? '0', 36));
    const byHolding = bySpot.get(spot) ?? [];
    byHolding[holding] = weights.map((weight) => weight / sum(weights));
    bySpot.set(spot, byHolding);
  }
  return bySpot;
}

/** The chance that side 0 wins the game if both play the base, given who in truth has their Night. */
export function baseValue(situation: Situation, holdings: BySide<Holding>): number {
  return (VALUES[valueIndexOf(situation, holdings)] as number) / 100;
}
