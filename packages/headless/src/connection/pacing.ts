import type { Snapshot } from './connection.js';

/** A snapshot of the source, and how it is to be shown. */
export interface Change {
  readonly snapshot: Snapshot;
  readonly pause: number;
  readonly isOutcome: boolean;
}

/** What a paced connection does with the snapshot on show. Only when it is `ready` may the next change follow. */
export type Pacing =
  | { readonly name: 'ready'; readonly snapshot: Snapshot }
  | { readonly name: 'pausing' | 'lingering'; readonly snapshot: Snapshot; readonly pause: number };

export type PacingEvent =
  | { readonly type: 'letThrough'; readonly change: Change }
  | { readonly type: 'amended'; readonly snapshot: Snapshot }
  | { readonly type: 'pauseEnded' }
  | { readonly type: 'jumped'; readonly snapshot: Snapshot };

export function nextPacing(pacing: Pacing, event: PacingEvent): Pacing {
  switch (event.type) {
    case 'letThrough': {
      const { snapshot, pause, isOutcome } = event.change;
      if (pause === 0) return { name: 'ready', snapshot };
      return { name: isOutcome ? 'lingering' : 'pausing', snapshot, pause };
    }
    case 'amended':
      return { ...pacing, snapshot: event.snapshot };
    case 'pauseEnded':
      return { name: 'ready', snapshot: pacing.snapshot };
    case 'jumped':
      return { name: 'ready', snapshot: event.snapshot };
  }
}

/** What listeners get. With nothing to add, it is the source's own object. */
export function shownIn({ name, snapshot }: Pacing, isBehind: boolean): Snapshot {
  const shown = isBehind ? markBehind(snapshot) : snapshot;
  return name === 'lingering' ? { ...shown, lingering: true } : shown;
}

function markBehind({ waitingFor: _seat, clockOffset: _ms, ...snapshot }: Snapshot): Snapshot {
  return { ...snapshot, view: { ...snapshot.view, legalMoves: [] }, deadline: null, behind: true };
}
