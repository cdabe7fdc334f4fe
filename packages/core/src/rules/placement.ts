import { type Board, countInHand, editPlayer, playerAt } from '../model/board.js';
import type { RuleBreach } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import type { MoveOf } from '../model/move.js';
import type { Seat } from '../model/seat.js';
import { sizeOf, withCard } from '../model/stack.js';
import { mayBid } from './auction.js';
import { seatAfter } from './turn.js';

/** Rules 6 and 8: any card in hand may be placed, so an empty hand leaves only the auction. */
export function mayPlace(board: Board, { seat, face }: MoveOf<'place'>): RuleBreach | undefined {
  return countInHand(playerAt(board, seat), face) > 0 ? undefined : 'card-not-in-hand';
}

/** Rule 6: the card goes face down on top of the player's own stack. */
export function placeCard(board: Board, { seat, face }: MoveOf<'place'>): GameEvent {
  const player = editPlayer(board, seat);
  player.stack = withCard(player.stack, face);
  board.turn = seatAfter(board, seat);
  return { type: 'cardPlaced', seat, face };
}

/** Rule 7: a player with no card on the table must place one. */
function mustPlace(board: Board, seat: Seat): boolean {
  return sizeOf(playerAt(board, seat).stack) === 0;
}

/** Rule 6: a player may open the auction instead of placing a card. */
export function mayOpenAuction(board: Board, move: MoveOf<'bid'>): RuleBreach | undefined {
  return mustPlace(board, move.seat) ? 'must-place-first' : mayBid(board, move);
}
