import { applyMove } from '../flow/apply.js';
import { createGame } from '../flow/create.js';
import { resign } from '../flow/resign.js';
import { type Result, refuse } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { isBetween } from '../model/input.js';
import type { GameState } from '../model/state.js';
import { readRecord } from './parse.js';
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
  const { options, moves, resignations = [] } = read.record;
  if (moveCount !== undefined && !isBetween(moveCount, 0, moves.length)) {
    return refuse('invalid-record', `moveCount must be a whole number from 0 to ${moves.length}.`);
  }
  const [timeouts, standIns] = [new Set(read.record.timeouts), new Set(read.record.standIns)];
  let state = createGame(options);
  const events: GameEvent[] = [];
  let [moved, resigned] = [0, 0];

  for (;;) {
    const leaver = resignations[resigned]?.at === moved ? resignations[resigned] : undefined;
    const move = moved === moveCount ? undefined : moves[moved];
    const result = leaver ? resign(state, leaver.seat) : move && applyMove(state, move);
    if (!result) return { ok: true, state, events };
    if (!result.ok) {
      const culprit = leaver ? `Resignation ${resigned + 1}` : `Move ${moved + 1}`;
      return refuse('invalid-record', `${culprit} (${result.error.code}): ${result.error.message}`);
    }
    if (leaver) resigned += 1;
    else if (move) {
      if (timeouts.has(moved)) events.push({ type: 'timeRanOut', seat: move.seat });
      if (standIns.has(moved)) events.push({ type: 'botStoodIn', seat: move.seat });
      moved += 1;
    }
    state = result.state;
    events.push(...result.events);
  }
}
