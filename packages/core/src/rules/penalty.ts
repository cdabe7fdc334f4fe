import {
  type Board,
  countInHand,
  editPlayer,
  handCount,
  isEliminated,
  playerAt,
  travellerOf,
} from '../model/board.js';
import type { RuleBreach } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { FACES_BY_INDEX, type Face, type MoveOf } from '../model/move.js';
import type { Seat } from '../model/seat.js';
import { metNight } from './expedition.js';
import { unshuffle } from './shuffle.js';
import { entitledNightOwner } from './turn.js';

export function cardsToPickFrom(board: Board): number {
  return handCount(playerAt(board, travellerOf(board)));
}

/** Rule 20: the pick is a position in the traveller's shuffled hand. */
export function mayPick(board: Board, { index }: MoveOf<'discard'>): RuleBreach | undefined {
  return index >= 0 && index < cardsToPickFrom(board) ? undefined : 'index-out-of-range';
}

/** Rule 19: the picked card leaves the game. Before the shuffle, a hand lies Days first. */
export function losePickedCard(board: Board, { seat, index }: MoveOf<'discard'>): GameEvent {
  const position = unshuffle(board.seed, board.round, cardsToPickFrom(board), index);
  return loseCard(board, seat, position < playerAt(board, travellerOf(board)).days ? 'day' : 'night');
}

/** Rule 29: under Skull's penalty, a traveller who has met their own Night chooses what to lose. */
export function travellerChooses(board: Board): boolean {
  return metNight(board) && entitledNightOwner(board) === travellerOf(board);
}

/** Rule 29: they may give up any face that they hold. */
export function mayChoose(board: Board, { seat, index }: MoveOf<'discard'>): RuleBreach | undefined {
  const face = FACES_BY_INDEX[index];
  if (!face) return 'index-out-of-range';
  return countInHand(playerAt(board, seat), face) > 0 ? undefined : 'card-not-in-hand';
}

export function loseChosenCard(board: Board, { seat, index }: MoveOf<'discard'>): GameEvent {
  return loseCard(board, seat, FACES_BY_INDEX[index] as Face);
}

function loseCard(board: Board, picker: Seat, face: Face): GameEvent {
  const seat = travellerOf(board);
  editPlayer(board, seat)[face === 'day' ? 'days' : 'nights'] -= 1;
  return { type: 'cardLost', seat, picker, face };
}

export function noCardsLeft(board: Board): boolean {
  return isEliminated(playerAt(board, travellerOf(board)));
}

/** Rule 22: a player with no cards left is eliminated. */
export function eliminate(board: Board): GameEvent {
  return { type: 'playerEliminated', seat: travellerOf(board) };
}
