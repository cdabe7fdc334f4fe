import { type Board, editPlayer, highestBid, isEliminated, playerAt } from '../model/board.js';
import type { GameEvent } from '../model/event.js';
import type { Seat } from '../model/seat.js';
import { nightsIn, sizeOf } from '../model/stack.js';
import { nobodyCanRaise } from './auction.js';
import { seatAfter } from './turn.js';
import { playersLeft, winAsLastPlayer } from './victory.js';

/** Rule 31: a player who is still in may resign at any time, in or out of turn. */
export function mayResign(board: Board, seat: Seat): boolean {
  return !isEliminated(playerAt(board, seat));
}

/** Rules 31 and 32: their hand leaves the game, their stack and their bid stay, and the turn moves on if it was theirs. */
export function leaveGame(board: Board, seat: Seat): GameEvent {
  const player = editPlayer(board, seat);
  player.resigned = true;
  player.nights = nightsIn(player.stack);
  player.days = sizeOf(player.stack) - player.nights;
  if (board.turn === seat) board.turn = seatAfter(board, seat);
  return { type: 'playerResigned', seat };
}

/** Rule 33: the traveller resigns, in the expedition or the penalty. In the auction the highest bidder never has the turn. */
export function travellerResigns(board: Board, seat: Seat): boolean {
  return board.bid?.seat === seat && (board.turn === seat || board.turn === 'penalty');
}

/** Rule 33: the auction ends with a resigned player's bid the highest. */
export function resignedBidWins(board: Board): boolean {
  return playerAt(board, highestBid(board).seat).resigned && nobodyCanRaise(board);
}

/** Rule 34: a resignation would leave only one player. */
export function lastRivalResigns(board: Board): boolean {
  return playersLeft(board) === 2;
}

/** Rule 34: that player wins at once, and the round has no outcome. */
export function winByResignation(board: Board): GameEvent {
  board.expedition = null;
  return winAsLastPlayer(board);
}
