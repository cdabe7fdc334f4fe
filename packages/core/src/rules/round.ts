import { type Board, isEliminated, type Player, playerAt, travellerOf } from '../model/board.js';
import type { GameEvent } from '../model/event.js';
import { EMPTY_STACK } from '../model/stack.js';
import { seatAfter } from './turn.js';

/** Rule 23: everyone takes their cards back. */
export function clearTable(board: Board): void {
  for (let seat = 0; seat < board.players.length; seat++) {
    const { days, nights, toucans } = playerAt(board, seat);
    board.players[seat] = { days, nights, stack: EMPTY_STACK, toucans, passed: false } satisfies Player;
  }
  board.bid = null;
}

/** Rules 24 and 25: the traveller starts the next round or, if just eliminated, the next player clockwise. */
export function startRound(board: Board, events: GameEvent[]): void {
  clearTable(board);
  const traveller = travellerOf(board);
  const starter = isEliminated(playerAt(board, traveller)) ? seatAfter(board, traveller) : traveller;
  board.round += 1;
  board.turn = starter;
  events.push({ type: 'roundStarted', round: board.round, starter });
}
