import { type GameEvent, type GameState, type Inspector, inspectGame } from '@gringo/core';
import { runSafely } from '../connection/report.js';
import type { Change } from './change.js';
import type { Settings } from './settings.js';

export type Inspection = ReturnType<typeof inspectGame>;

/** Shows the game to the app's inspector, whose errors are reported and do not stop the game. */
export function startInspection(state: GameState, inspector: Inspector, settings: Settings): Inspection {
  const { inspectAs, report } = settings;
  const guarded: Inspector = (event) =>
    runSafely(() => (typeof inspector === 'function' ? inspector(event) : inspector.next?.(event)), report);
  return inspectGame(inspectAs, guarded, state);
}

/** Tells the inspector, `onMove` and `onResign` of a stored change. They get copies, so they cannot alter the game. */
export function tellObservers(
  { moved, resigned }: Change,
  inspection: Inspection | undefined,
  { onMove, onResign, report }: Settings,
): void {
  if (moved) inspection?.send(moved.move);
  if (resigned) inspection?.send({ type: 'resign', seat: resigned.seat });
  if (moved && onMove) {
    runSafely(() => onMove({ ...moved, move: { ...moved.move }, events: copy(moved.events) }), report);
  }
  if (resigned && onResign) runSafely(() => onResign({ ...resigned, events: copy(resigned.events) }), report);
}

function copy(events: readonly GameEvent[]): GameEvent[] {
  return events.map((event) => ({ ...event }));
}
