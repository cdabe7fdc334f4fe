import { type GameRecord, replay, type Seat, viewFor } from '@gringo/core';
import { forcedMove } from './choices.js';
import type { Game } from './game.js';
import type { Settings } from './settings.js';

/** Whether one more time-out makes the seat resign. */
export function isLastTimeOut(game: Game, seat: Seat, { resignAfter, autoPlay }: Settings): boolean {
  return resignAfter !== undefined && timeOutsInARow(game.record(null), seat, autoPlay) + 1 >= resignAfter;
}

/**
 * How many times in a row a seat has run out of time, counted back from the end of the record, so that a restored
 * table counts as the first one did.
 */
function timeOutsInARow(record: GameRecord, seat: Seat, autoPlay: boolean): number {
  let count = 0;
  for (let index = record.moves.length - 1; index >= 0; index--) {
    if (record.moves[index]?.seat !== seat) continue;
    if (record.timeouts?.includes(index)) count += 1;
    else if (showsPresence(record, index, autoPlay)) break;
  }
  return count;
}

/** A move shows that its player is there, unless it is one that the table makes without a mark in the record. */
function showsPresence(record: GameRecord, index: number, autoPlay: boolean): boolean {
  const before = replay(record, index);
  if (!before.ok) return true;
  const isSharedPick = viewFor(before.state, 'spectator').toAct.length > 1;
  return !isSharedPick && !(autoPlay && forcedMove(before.state));
}
