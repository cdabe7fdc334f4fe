import { sum } from '../random.js';
import type { Holding } from './holding.js';
import { decisionsIn, valueIndexOf } from './layout.js';
import type { BySide, Position } from './round.js';
import { indexOf, type Situation } from './situation.js';
import { STRATEGY, VALUES } from './table.js';

const decoded = new Map<number, Map<Position, (number[] | undefined)[]>>();

/**
 * The solved strategy: the chance of each of the mover's choices. It is `undefined` where the solution's own play
 * never leads.
 */
export function solvedChances(
  situation: Situation,
  position: Position,
  holding: Holding,
): readonly number[] | undefined {
  const index = indexOf(situation);
  const byPosition = decoded.get(index) ?? decode(situation, STRATEGY[index] as string);
  decoded.set(index, byPosition);
  return position.choices.get(holding)?.length === 1 ? [1] : byPosition.get(position)?.[holding];
}

function decode(situation: Situation, line: string): Map<Position, number[][]> {
  const words = line.split(' ');
  const byPosition = new Map<Position, number[][]>();
  for (const [index, { position, holding }] of decisionsIn(situation).entries()) {
    const word = words[index];
    if (!word) continue;
    const weights = (position.choices.get(holding) ?? []).map((_, at) =>
      Number.parseInt(word[at] ?? '0', 36),
    );
    const byHolding = byPosition.get(position) ?? [];
    byHolding[holding] = weights.map((weight) => weight / sum(weights));
    byPosition.set(position, byHolding);
  }
  return byPosition;
}

/** The chance that side 0 wins the game if both play the solution, given who in truth has their Night. */
export function solvedValue(situation: Situation, holdings: BySide<Holding>): number {
  return (VALUES[valueIndexOf(situation, holdings)] as number) / 100;
}
