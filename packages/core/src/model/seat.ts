import { GringoError } from './error.js';
import { isBetween } from './input.js';

/** A place at the table, counted clockwise from 0. */
export type Seat = number;

/** Someone who looks at the game: the player in a seat, or a spectator, who knows only what is public. */
export type Viewer = Seat | 'spectator';

export const MAX_SEATS = 7;

export function isSeat(value: unknown, seatCount: number): value is Seat {
  return isBetween(value, 0, seatCount - 1);
}

export function assertViewer(viewer: unknown, seatCount: number): asserts viewer is Viewer {
  if (viewer === 'spectator' || isSeat(viewer, seatCount)) return;
  throw new GringoError(
    'invalid-viewer',
    `A viewer is a seat number from 0 to ${seatCount - 1}, or 'spectator'.`,
  );
}
