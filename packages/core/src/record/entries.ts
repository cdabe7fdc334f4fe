import { applyMove } from '../flow/apply.js';
import { resign } from '../flow/resign.js';
import type { Mark } from '../model/event.js';
import type { GameAction } from '../model/move.js';
import type { GameState } from '../model/state.js';
import type { GameRecord } from './record.js';

/** One move or resignation, as a record keeps it. */
export interface Entry {
  readonly action: GameAction;
  /** Present if a table made the move for its player. */
  readonly mark?: Mark | undefined;
}

/** A sound record's moves and resignations in the order in which they were made: all, or those after an earlier record's. */
export function entriesOf(record: GameRecord, earlier?: GameRecord): Entry[] {
  const { moves, resignations = [] } = record;
  const [timeouts, standIns] = [new Set(record.timeouts), new Set(record.standIns)];
  const entries: Entry[] = [];
  let [moved, resigned] = [earlier?.moves.length ?? 0, earlier?.resignations?.length ?? 0];
  for (;;) {
    const [leaver, move] = [resignations[resigned], moves[moved]];
    if (leaver?.at === moved) {
      entries.push({ action: { type: 'resign', seat: leaver.seat } });
      resigned += 1;
    } else if (move) {
      const mark = timeouts.has(moved) ? 'timeRanOut' : standIns.has(moved) ? 'botStoodIn' : undefined;
      entries.push({ action: move, mark });
      moved += 1;
    } else return entries;
  }
}

/** `applyMove` or `resign`, with the event of the entry's mark first. */
export function applyEntry(state: GameState, { action, mark }: Entry): ReturnType<typeof applyMove> {
  const result = action.type === 'resign' ? resign(state, action.seat) : applyMove(state, action);
  return result.ok && mark
    ? { ...result, events: [{ type: mark, seat: action.seat }, ...result.events] }
    : result;
}

/** The record after an entry that the rules have accepted. */
export function withEntry(record: GameRecord, { action, mark }: Entry): GameRecord {
  const at = record.moves.length;
  if (action.type === 'resign') {
    return {
      ...record,
      version: 2,
      resignations: [...(record.resignations ?? []), { seat: action.seat, at }],
    };
  }
  const moved = { ...record, moves: [...record.moves, action] };
  const list = mark === 'timeRanOut' ? 'timeouts' : 'standIns';
  return mark ? { ...moved, [list]: [...(record[list] ?? []), at] } : moved;
}
