import {
  type Board,
  isEliminated,
  nightOwnerOf,
  type Player,
  playerAt,
  travellerOf,
} from '../model/board.js';
import type { Seat } from '../model/seat.js';

/** Rules 5, 11 and 31: whoever has passed or is out of the game gets no turn. */
export function takesTurns(player: Player): boolean {
  return !player.passed && !isEliminated(player);
}

/** Rule 5: the next seat clockwise that takes turns, or `seat` itself if no other does. */
export function seatAfter(board: Board, seat: Seat): Seat {
  let next = seat;
  do next = (next + 1) % board.players.length;
  while (next !== seat && !takesTurns(playerAt(board, next)));
  return next;
}

/** Rules 28 to 30: under Skull's penalty the owner of the Night that was met has rights, while they are in the game. */
export function entitledNightOwner(board: Board): Seat | undefined {
  if (!board.hasSkullPenalty) return undefined;
  const owner = nightOwnerOf(board);
  return isEliminated(playerAt(board, owner)) ? undefined : owner;
}

/** Rules 20 and 28: in the penalty any opponent who is still in may pick, unless that is the Night's owner's right. */
export function mayAct(board: Board, seat: Seat): boolean {
  if (board.turn !== 'penalty') return board.turn === seat;
  const owner = entitledNightOwner(board);
  return owner === undefined
    ? seat !== travellerOf(board) && !isEliminated(playerAt(board, seat))
    : seat === owner;
}

export function seatsToAct(board: Board): Seat[] {
  if (typeof board.turn === 'number') return [board.turn];
  return board.players.map((_, seat) => seat).filter((seat) => mayAct(board, seat));
}
