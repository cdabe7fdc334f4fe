import type { Face } from './move.js';
import type { Seat } from './seat.js';

/** The event that tells everyone that a move was not the player's own. */
export type Mark = 'timeRanOut' | 'botStoodIn';

/**
 * Something that happened. One move's events come in the order of this list. The `face` of `cardPlaced` and
 * of `cardLost` is a secret: {@link eventsFor} makes it `null` for everyone but `seat`. `timeRanOut` and
 * `botStoodIn` come from a table, and say that it made the next move for that seat. Later releases may add
 * events, so ignore a type that you do not know.
 */
export type GameEvent =
  | { readonly type: 'timeRanOut'; readonly seat: Seat }
  | { readonly type: 'botStoodIn'; readonly seat: Seat }
  | { readonly type: 'playerResigned'; readonly seat: Seat }
  | { readonly type: 'cardPlaced'; readonly seat: Seat; readonly face: Face | null }
  | { readonly type: 'bidMade'; readonly seat: Seat; readonly amount: number }
  | { readonly type: 'passed'; readonly seat: Seat }
  | { readonly type: 'auctionWon'; readonly seat: Seat; readonly amount: number }
  | { readonly type: 'cardRevealed'; readonly seat: Seat; readonly owner: Seat; readonly face: Face }
  | { readonly type: 'expeditionSucceeded'; readonly seat: Seat; readonly toucans: number }
  | { readonly type: 'expeditionFailed'; readonly seat: Seat; readonly owner: Seat }
  | { readonly type: 'cardLost'; readonly seat: Seat; readonly picker: Seat; readonly face: Face | null }
  | { readonly type: 'playerEliminated'; readonly seat: Seat }
  | { readonly type: 'roundStarted'; readonly round: number; readonly starter: Seat }
  | { readonly type: 'gameWon'; readonly seat: Seat; readonly reason: 'toucans' | 'last-standing' };
