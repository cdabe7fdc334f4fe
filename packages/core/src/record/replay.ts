import { createGame } from '../flow/create.js';
import { type Result, refuse } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { isBetween } from '../model/input.js';
import type { GameState } from '../model/state.js';
import { applyEntry, entriesOf } from './entries.js';
import { readRecord } from './read.js';
import type { GameRecord } from './record.js';

/**
 * Plays a record from the start, in time proportional to its length.
 *
 * @param moveCount - How many of its moves to play. By default, all of them. Resignations that came straight after
 * the last of those are included.
 * @returns The state reached and every unfiltered event on the way, or `invalid-record` with the number of the
 * move or resignation that broke a rule, counted from 1.
 * @example
 * ```ts
 * import { makeRecord, replay, viewFor } from 'gringo';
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
  const counts = { Move: 0, Resignation: 0 };
  for (const entry of entriesOf(read.record)) {
    const kind = entry.action.type === 'resign' ? 'Resignation' : 'Move';
    if (kind === 'Move' && counts.Move === moveCount) break;
    counts[kind] += 1;
    const result = applyEntry(state, entry);
    if (!result.ok) {
      return refuse(
        'invalid-record',
        `${kind} ${counts[kind]} (${result.error.code}): ${result.error.message}`,
      );
    }
    state = result.state;
    events.push(...result.events);
  }
  return { ok: true, state, events };
}
