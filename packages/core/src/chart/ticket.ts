import type { Mark } from '../model/event.js';
import type { GameAction } from '../model/move.js';

/** What a table attaches to a move that it sends to an actor. */
export interface Ticket {
  readonly mark: Mark | undefined;
  /** Called when the actor comes to the move. If it says no, the actor drops the move. */
  readonly admit: () => boolean;
}

/**
 * The machine's events come from outside, so a ticket is under a key that no JSON, clone or spread can carry. It is
 * the same key in every copy of this package that a program loads.
 */
const KEY: unique symbol = /* @__PURE__ */ Symbol.for('gringo.ticket');

export function withTicket(action: GameAction, ticket: Ticket): GameAction {
  // Not a spread: V8 would make a new hidden class for each copy that then gains a key.
  return Object.defineProperty(Object.assign({}, action), KEY, { value: ticket });
}

export function ticketOf(event: { readonly type: string; readonly [KEY]?: Ticket }): Ticket | undefined {
  return event[KEY];
}
