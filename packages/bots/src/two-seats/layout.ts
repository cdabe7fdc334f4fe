import { FULL_HAND, type Holding, NO_NIGHT } from './holding.js';
import { type BySide, type Position, positionsOf } from './round.js';
import { MOST_NEEDED, type Situation } from './situation.js';

/** A position where the mover has more than one choice, with what they hold there. */
export interface Decision {
  readonly position: Position;
  readonly holding: Holding;
}

/** The decisions of both sides in a situation, in the order of its line in the table. */
export function decisionsIn(situation: Situation): Decision[] {
  return positionsOf([situation[0].cards, situation[1].cards]).flatMap((position) =>
    [...position.choices]
      .filter(
        ([holding, { length }]) =>
          length > 1 && situation[position.turn].night !== Number(holding === NO_NIGHT),
      )
      .map(([holding]) => ({ position, holding })),
  );
}

/** Where the table keeps the starter's chance to win, given who in truth has their Night. */
export function valueIndexOf(situation: Situation, holdings: BySide<Holding>): number {
  return situation.reduce(
    (index, { cards, needs }, side) =>
      ((index * FULL_HAND + cards - 1) * MOST_NEEDED + needs - 1) * 2 + Number(holdings[side] !== NO_NIGHT),
    0,
  );
}
