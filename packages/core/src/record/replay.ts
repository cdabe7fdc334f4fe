import { applyMove } from '../flow/apply.js';
import { createGame } from '../flow/create.js';
import { type Result, refuse } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { isBetween } from '../model/input.js';
import type { GameState } from '../model/state.js';
import { type GameRecord, readRecord } from './record.js';

/**
 * Plays a record from the start, in time proportional to its length.
 *
 * @param moveCount - How many of its moves to play. By default, all of them.
 * @returns The state reached and every unfiltered event on the way, or `invalid-record` with the number of the
 * move that broke a rule, counted from 1.
 * @example
 * ```ts
 * import { makeRecord, replay, viewFor } from '@gringo/core';
 *
 * const record = makeRecord({ players: 2, seed: 7 }, [{ type: 'place', seat: 0, face: 'day' }]);
 * const played = replay(record);
 * if (played.ok) viewFor(played.state, 'spectator').toAct; // [1]
 * ```
 */
export function replay(
  record: GameRecord,
  moveCount?: number,
): Result<{ readonly state: GameState; readonly events: readonly GameEvent[] }> {
  const read = readRecord(record);
  if (!read.ok) return read;
  const { options, moves } = read.record;
  if (moveCount !== undefined && !isBetween(moveCount, 0, moves.length)) {
    return refuse('invalid-record', `moveCount must be a whole number from 0 to ${moves.length}.`);
  }
  let state = createGame(options);
  const events: GameEvent[] = [];
  for (const [index, move] of moves.slice(0, moveCount).entries()) {
    const result = applyMove(state, move);
    if (!result.ok) {
      return refuse('invalid-record', `Move ${index + 1} (${result.error.code}): ${result.error.message}`);
    }
    state = result.state;
    events.push(...result.events);
  }
  return { ok: true, state, events };
}
