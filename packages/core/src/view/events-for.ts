import { failOptions } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { hasFields } from '../model/input.js';
import type { Face } from '../model/move.js';
import { assertViewer, MAX_SEATS, type Seat, type Viewer } from '../model/seat.js';

/**
 * Copies events as one viewer may know them. The result is safe to send to that viewer.
 *
 * @throws {@link GringoError} `invalid-viewer` for anything but a seat number or `'spectator'`.
 * @example
 * ```ts
 * import { applyMove, createGame, eventsFor } from 'gringo';
 *
 * const result = applyMove(createGame({ players: 3 }), { type: 'place', seat: 0, face: 'night' });
 * if (result.ok) eventsFor(result.events, 1); // [{ type: 'cardPlaced', seat: 0, face: null }]
 * ```
 */
export function eventsFor(events: readonly GameEvent[], viewer: Viewer): readonly GameEvent[] {
  assertViewer(viewer, MAX_SEATS);
  if (!Array.isArray(events) || !events.every((event): boolean => hasFields(event)))
    failOptions('events must be a list of events.');
  return events.map((event) => eventFor(event, viewer));
}

/** Built field by field, so a new event does not compile until someone has decided what is secret in it. */
export function eventFor(event: GameEvent, viewer: Viewer): GameEvent {
  const { type } = event;
  switch (type) {
    case 'cardPlaced':
      return { type, seat: event.seat, face: faceFor(event, viewer) };
    case 'bidMade':
    case 'auctionWon':
      return { type, seat: event.seat, amount: event.amount };
    case 'timeRanOut':
    case 'botStoodIn':
    case 'playerResigned':
    case 'passed':
    case 'playerEliminated':
      return { type, seat: event.seat };
    case 'cardRevealed':
      return { type, seat: event.seat, owner: event.owner, face: event.face };
    case 'expeditionSucceeded':
      return { type, seat: event.seat, toucans: event.toucans };
    case 'expeditionFailed':
      return { type, seat: event.seat, owner: event.owner };
    case 'cardLost':
      return { type, seat: event.seat, picker: event.picker, face: faceFor(event, viewer) };
    case 'roundStarted':
      return { type, round: event.round, starter: event.starter };
    case 'gameWon':
      return { type, seat: event.seat, reason: event.reason };
    default:
      // An event from a later release: nothing of it is known to be public.
      return { type: type satisfies never } as unknown as GameEvent;
  }
}

/** Rules 4 and 21: a hidden card's face is known to its owner alone. */
function faceFor(card: { seat: Seat; face: Face | null }, viewer: Viewer): Face | null {
  return card.seat === viewer ? card.face : null;
}
