import { type Result, refuse } from './error.js';
import { type Fields, isWhole, withoutNegativeZero } from './input.js';
import { isSeat, MAX_SEATS, type Seat } from './seat.js';

/** The face of a travel card. */
export type Face = 'day' | 'night';

/**
 * Everything that a player can do. `seat` is who does it.
 *
 * - `place` puts a card face down on the player's own stack.
 * - `bid` opens the auction, or raises.
 * - `pass` leaves the auction.
 * - `reveal` turns over the top hidden card of `target`'s stack. The traveller's own cards take a move each too.
 * - `discard` picks the card at `index` of the failed traveller's shuffled hand. A traveller who chooses their
 *   own loss under Skull's penalty gives up a Day with 0, and a Night with 1.
 */
export type Move =
  | { readonly type: 'place'; readonly seat: Seat; readonly face: Face }
  | { readonly type: 'bid'; readonly seat: Seat; readonly amount: number }
  | { readonly type: 'pass'; readonly seat: Seat }
  | { readonly type: 'reveal'; readonly seat: Seat; readonly target: Seat }
  | { readonly type: 'discard'; readonly seat: Seat; readonly index: number };

/** A move or a resignation: all that changes a game, and so the events that the statechart takes. */
export type GameAction = Move | { readonly type: 'resign'; readonly seat: Seat };

export type MoveType = Move['type'];

export const MOVE_TYPES: readonly MoveType[] = ['place', 'bid', 'pass', 'reveal', 'discard'];

/** A lookup rather than `Extract`, so that the compiler can tie a move to its type in a generic function. */
export type MoveOf<Type extends MoveType> = { [Each in Move as Each['type']]: Each }[Type];

/**
 * Checks that a value has the shape of a move, and copies the move's own fields out of it. It never throws,
 * and does not ask whether the move is legal.
 *
 * @param input - Anything, such as a request's body.
 * @param seatCount - The number of seats at the table.
 * @returns The move, or `invalid-move`.
 * @example
 * ```ts
 * import { parseMove } from 'gringo';
 *
 * parseMove({ type: 'pass', seat: 1, extra: true }, 4); // { ok: true, move: { type: 'pass', seat: 1 } }
 * ```
 */
export function parseMove(input: unknown, seatCount: number = MAX_SEATS): Result<{ readonly move: Move }> {
  const move = readMove(input, seatCount);
  return typeof move === 'string' ? refuse('invalid-move', move) : { ok: true, move };
}

/** The move, or a sentence that says why the input is none. */
export function readMove(input: unknown, seatCount: number): Move | string {
  if (typeof input !== 'object' || input === null) return 'A move is an object with a type and a seat.';
  try {
    return copyMove(input as Fields, seatCount);
  } catch {
    return 'The move could not be read.';
  }
}

function copyMove(input: Fields, seatCount: number): Move | string {
  const { type, seat: mover } = input;
  if (!isSeat(mover, seatCount)) return `A move needs a seat from 0 to ${seatCount - 1}.`;
  const seat = withoutNegativeZero(mover);
  switch (type) {
    case 'place': {
      const { face } = input;
      if (face !== 'day' && face !== 'night') return "A card to place needs a face, 'day' or 'night'.";
      return { type, seat, face };
    }
    case 'bid': {
      const { amount } = input;
      if (!isWhole(amount)) return 'A bid needs a whole number as its amount.';
      return { type, seat, amount: withoutNegativeZero(amount) };
    }
    case 'pass':
      return { type, seat };
    case 'reveal': {
      const { target } = input;
      if (!isSeat(target, seatCount)) return `A reveal needs a target from 0 to ${seatCount - 1}.`;
      return { type, seat, target: withoutNegativeZero(target) };
    }
    case 'discard': {
      const { index } = input;
      if (!isWhole(index)) return 'A discard needs a whole number as its index.';
      return { type, seat, index: withoutNegativeZero(index) };
    }
    default:
      return "A move's type is place, bid, pass, reveal or discard.";
  }
}

/** Rule 29: the faces that the indexes of a traveller's own `discard` stand for. */
export const FACES_BY_INDEX: readonly Face[] = ['day', 'night'];
