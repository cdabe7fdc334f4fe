import { type Board, editPlayer, highestBid, isEliminated, playerAt, travellerOf } from '../model/board.js';
import type { GameEvent } from '../model/event.js';
import type { Seat } from '../model/seat.js';
import { EMPTY_STACK } from '../model/stack.js';
import { entitledNightOwner, seatAfter } from './turn.js';

/** Rules 23 and 32: everyone takes their cards back, and those of a player who has resigned leave the game. */
export function clearTable(board: Board): void {
  for (let seat = 0; seat < board.players.length; seat++) {
    const player = editPlayer(board, seat);
    player.stack = EMPTY_STACK;
    player.passed = false;
    if (player.resigned) player.days = player.nights = 0;
  }
  board.bid = null;
}

/**
 * Rule 24: the traveller starts the next round.
 * Rules 25 and 30: if they have just been eliminated, the next player clockwise does, or in Skull the Night's owner.
 */
export function startRound(board: Board): GameEvent {
  clearTable(board);
  const traveller = travellerOf(board);
  const isOut = isEliminated(playerAt(board, traveller));
  return beginWith(board, isOut ? (entitledNightOwner(board) ?? seatAfter(board, traveller)) : traveller);
}

/** Rule 33: when the highest bidder has resigned the round has no outcome, and the next player clockwise starts. */
export function abandonRound(board: Board): GameEvent {
  const { seat } = highestBid(board);
  clearTable(board);
  board.expedition = null;
  return beginWith(board, seatAfter(board, seat));
}

function beginWith(board: Board, starter: Seat): GameEvent {
  board.round += 1;
  board.turn = starter;
  return { type: 'roundStarted', round: board.round, starter };
}
