import type { Face } from '@gringo/core';

/**
 * Where a player's one Night is, which is all that they hide: {@link NO_NIGHT}, {@link IN_HAND}, or
 * {@link ON_TABLE} plus its position in their stack, counted from the bottom.
 */
export type Holding = number;

export const NO_NIGHT = 0;
export const IN_HAND = 1;
const ON_TABLE = 2;

/** The set that the solution is for. */
export const SET = { days: 3, nights: 1 };
export const FULL_HAND = SET.days + SET.nights;

/** What a player with this many cards might hold, once they have placed some of them. */
export function holdingsOf(cards: number, placed: number): Holding[] {
  return [
    ...(cards < FULL_HAND ? [NO_NIGHT] : []),
    ...(placed < cards ? [IN_HAND] : []),
    ...Array.from({ length: placed }, (_, position) => ON_TABLE + position),
  ];
}

export function holdingOf(stack: readonly (Face | null)[], nightsInHand: number): Holding {
  if (stack.includes('night')) return ON_TABLE + stack.indexOf('night');
  return nightsInHand > 0 ? IN_HAND : NO_NIGHT;
}

/** The faces of the stack, bottom first. */
export function stackOf(holding: Holding, placed: number): Face[] {
  return Array.from({ length: placed }, (_, position) => (holding === ON_TABLE + position ? 'night' : 'day'));
}

/** Which card of the stack is the Night, counted from 1 at the top, or `Infinity` if none is. */
export function depthOfNight(holding: Holding, placed: number): number {
  return holding < ON_TABLE ? Number.POSITIVE_INFINITY : placed - (holding - ON_TABLE);
}
