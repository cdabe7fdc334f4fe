import type { GameEvent, Mark } from '../model/event.js';
import type { Face, GameAction } from '../model/move.js';
import type { Seat } from '../model/seat.js';

/** A move or a resignation as far as events tell it: they hide some faces, and every `index`. */
export type SeenAction =
  | Exclude<GameAction, { readonly type: 'place' | 'discard' }>
  | { readonly type: 'place'; readonly seat: Seat; readonly face: Face | null }
  | { readonly type: 'discard'; readonly seat: Seat; readonly index: null };

/** One move or resignation, with everything that followed from it. */
export interface Change {
  readonly action: SeenAction;
  /** Present if the table made the move for its player. */
  readonly mark: Mark | undefined;
  readonly events: readonly GameEvent[];
}

/** Splits a game's events, whole or as a viewer knows them, by the move or resignation that they belong to. */
export function changesIn(events: readonly GameEvent[]): Change[] {
  const changes: (Change & { readonly events: GameEvent[] })[] = [];
  let prefaces: (GameEvent & { readonly type: Mark })[] = [];
  for (const event of events) {
    const action = actionToldBy(event);
    if (action) {
      changes.push({ action, mark: prefaces[0]?.type, events: [...prefaces, event] });
      prefaces = [];
    } else if (event.type === 'timeRanOut' || event.type === 'botStoodIn') prefaces.push(event);
    else changes.at(-1)?.events.push(event);
  }
  return changes;
}

/** Each move, and each resignation, is told by exactly one event. The other events tell nobody's action. */
export function actionToldBy(event: GameEvent): SeenAction | undefined {
  switch (event.type) {
    case 'cardPlaced':
      return { type: 'place', seat: event.seat, face: event.face };
    case 'bidMade':
      return { type: 'bid', seat: event.seat, amount: event.amount };
    case 'passed':
      return { type: 'pass', seat: event.seat };
    case 'cardRevealed':
      return { type: 'reveal', seat: event.seat, target: event.owner };
    case 'cardLost':
      return { type: 'discard', seat: event.picker, index: null };
    case 'playerResigned':
      return { type: 'resign', seat: event.seat };
    default:
      return undefined;
  }
}
