import { type Move, parseMove, type Result, type Viewer } from '@gringo/core';
import { isObject } from './arguments.js';

/** Checks the shape of what a viewer sent. A spectator's move gets a seat too, to be refused as `wrong-seat`. */
export function readSend(
  input: unknown,
  at: unknown,
  viewer: Viewer,
  seatCount: number,
): Result<{ readonly move: Move }> {
  const parsed = parseMove(withSeat(input, viewer === 'spectator' ? 0 : viewer), seatCount);
  if (!parsed.ok || at === undefined || Number.isFinite(at)) return parsed;
  const message = 'at must be a number: the moveCount of the view that the move was chosen from.';
  return { ok: false, error: { code: 'invalid-move', message } };
}

/** Only a move's own fields are copied, because the input may be huge. */
function withSeat(input: unknown, ownSeat: number): unknown {
  try {
    if (!isObject(input)) return input;
    const { type, seat = ownSeat, face, amount, target, index } = input;
    return { type, seat, face, amount, target, index };
  } catch {
    // A getter threw, and parseMove will say so.
    return input;
  }
}
