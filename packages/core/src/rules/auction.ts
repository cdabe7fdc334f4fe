import { type Board, cardsOnTable, editPlayer, playerAt } from '../model/board.js';
import type { RuleBreach } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import type { MoveOf } from '../model/move.js';
import { seatAfter, takesTurns } from './turn.js';

/** Rules 9 and 10: a bid is at least 1, and higher than the one before. */
function lowestBid(board: Board): number {
  return (board.bid?.amount ?? 0) + 1;
}

/** Rule 9: a bid is at most the number of cards on the table. */
export function mayBid(board: Board, { amount }: MoveOf<'bid'>): RuleBreach | undefined {
  return amount >= lowestBid(board) && amount <= cardsOnTable(board) ? undefined : 'bid-out-of-range';
}

export function makeBid(board: Board, { seat, amount }: MoveOf<'bid'>): GameEvent {
  board.bid = { seat, amount };
  board.turn = seatAfter(board, seat);
  return { type: 'bidMade', seat, amount };
}

/** Rule 10: whoever has the turn in the auction may pass. */
export function mayPass(_board: Board, _move: MoveOf<'pass'>): undefined {
  return undefined;
}

/** Rule 11: a player who has passed takes no further part in this auction. */
export function leaveAuction(board: Board, { seat }: MoveOf<'pass'>): GameEvent {
  editPlayer(board, seat).passed = true;
  board.turn = seatAfter(board, seat);
  return { type: 'passed', seat };
}

/**
 * Rules 12 and 32: the auction ends when everyone but the highest bidder has passed or resigned.
 * Rule 13: nobody can raise a bid of every card on the table.
 */
export function nobodyCanRaise(board: Board): boolean {
  // The turn goes to someone else who can bid for as long as there is one.
  const { turn, bid } = board;
  const hasRival = typeof turn === 'number' && turn !== bid?.seat && takesTurns(playerAt(board, turn));
  return !hasRival || lowestBid(board) > cardsOnTable(board);
}
