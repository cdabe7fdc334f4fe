import type { Face } from './move.js';

declare const packed: unique symbol;

/**
 * The cards in front of one player, packed into a small integer so that a move allocates nothing for them.
 * Bits 0–3 count the cards, bits 4–7 count those turned over, and bit 8 + n is set when the nth card from
 * the bottom is a Night. Only this file knows that.
 */
export type Stack = number & { readonly [packed]: true };

export const EMPTY_STACK = 0 as Stack;

export function sizeOf(stack: Stack): number {
  return stack & 15;
}

/** Rule 16: cards are turned over from the top, so the hidden ones are always the lowest. */
export function hiddenIn(stack: Stack): number {
  return sizeOf(stack) - ((stack >> 4) & 15);
}

/** `position` counts from the bottom. */
export function faceAt(stack: Stack, position: number): Face {
  return (stack >> (8 + position)) & 1 ? 'night' : 'day';
}

export function withCard(stack: Stack, face: Face): Stack {
  return (stack + 1 + (face === 'night' ? 256 << sizeOf(stack) : 0)) as Stack;
}

export function withTopTurned(stack: Stack): Stack {
  return (stack + 16) as Stack;
}

/** Makes the top hidden card a Night. */
export function withNightOnTop(stack: Stack): Stack {
  return (stack | (128 << hiddenIn(stack))) as Stack;
}

export function nightsIn(stack: Stack): number {
  let nights = 0;
  for (let faces = stack >> 8; faces > 0; faces >>= 1) nights += faces & 1;
  return nights;
}
