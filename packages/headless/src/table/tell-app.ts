import type { GameEvent } from '@gringo/core';
import { runSafely } from '../connection/report.js';
import type { Change } from './change.js';
import type { Settings } from './settings.js';

/** Calls `onMove` and `onResign`. They get copies, so that an app which changes them cannot change the game. */
export function tellApp({ moved, resigned }: Change, { onMove, onResign, report }: Settings): void {
  if (moved && onMove) {
    runSafely(() => onMove({ ...moved, move: { ...moved.move }, events: copy(moved.events) }), report);
  }
  if (resigned && onResign) runSafely(() => onResign({ ...resigned, events: copy(resigned.events) }), report);
}

function copy(events: readonly GameEvent[]): GameEvent[] {
  return events.map((event) => ({ ...event }));
}
