import { type Board, isEliminated, playerAt, travellerOf } from '../model/board.js';
import type { Seat } from '../model/seat.js';

/** Rules 5 and 11: clockwise, skipping whoever is eliminated or has passed. */
export function seatAfter(board: Board, seat: Seat): Seat {
  let next = seat;
  do next = (next + 1) % board.players.length;
  while (isEliminated(playerAt(board, next)) || playerAt(board, next).passed);
  return next;
}

/** Rule 20: in the penalty any opponent still in the game may pick. Otherwise one seat has the turn. */
export function mayAct(board: Board, seat: Seat): boolean {
  if (board.turn !== 'opponents') return board.turn === seat;
  return seat !== travellerOf(board) && !isEliminated(playerAt(board, seat));
}

export function seatsToAct(board: Board): Seat[] {
  if (typeof board.turn === 'number') return [board.turn];
  return board.players.map((_, seat) => seat).filter((seat) => mayAct(board, seat));
}
