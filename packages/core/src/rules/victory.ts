import { type Board, isEliminated, playerAt, travellerOf, type Victory } from '../model/board.js';
import type { GameEvent } from '../model/event.js';
import { clearTable } from './round.js';

/** Rule 26: the first player with two Toucans, or as many as the house asks for, wins. */
export function enoughToucans(board: Board): boolean {
  return playerAt(board, travellerOf(board)).toucans >= board.toucansToWin;
}

export function winByToucans(board: Board): GameEvent {
  return endGame(board, { winner: travellerOf(board), reason: 'toucans' });
}

/** Rule 27: the last player left in the game wins. */
export function onePlayerLeft(board: Board): boolean {
  return playersLeft(board) === 1;
}

export function playersLeft(board: Board): number {
  return board.players.filter((player) => !isEliminated(player)).length;
}

export function winAsLastPlayer(board: Board): GameEvent {
  const winner = board.players.findIndex((player) => !isEliminated(player));
  return endGame(board, { winner, reason: 'last-standing' });
}

function endGame(board: Board, victory: Victory): GameEvent {
  clearTable(board);
  board.turn = 'nobody';
  board.victory = victory;
  return { type: 'gameWon', seat: victory.winner, reason: victory.reason };
}
