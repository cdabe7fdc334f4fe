import { type Board, editPlayer, handCount, isEliminated, playerAt, travellerOf } from '../model/board.js';
import type { RuleBreach } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import type { MoveOf } from '../model/move.js';
import { unshuffle } from './shuffle.js';

export function cardsToPickFrom(board: Board): number {
  return handCount(playerAt(board, travellerOf(board)));
}

/** Rule 20: the pick is a position in the traveller's shuffled hand. */
export function mayPick(board: Board, { index }: MoveOf<'discard'>): RuleBreach | undefined {
  return index >= 0 && index < cardsToPickFrom(board) ? undefined : 'index-out-of-range';
}

/** Rule 19: the picked card leaves the game. Before the shuffle, a hand lies Days first. */
export function loseCard(
  board: Board,
  events: GameEvent[],
  { seat: picker, index }: MoveOf<'discard'>,
): void {
  const seat = travellerOf(board);
  const position = unshuffle(board.seed, board.round, cardsToPickFrom(board), index);
  const traveller = editPlayer(board, seat);
  const face = position < traveller.days ? 'day' : 'night';
  if (face === 'day') traveller.days -= 1;
  else traveller.nights -= 1;
  events.push({ type: 'cardLost', seat, picker, face });
}

export function noCardsLeft(board: Board): boolean {
  return isEliminated(playerAt(board, travellerOf(board)));
}

/** Rule 22: a player with no cards left is eliminated. */
export function eliminate(board: Board, events: GameEvent[]): void {
  events.push({ type: 'playerEliminated', seat: travellerOf(board) });
}
