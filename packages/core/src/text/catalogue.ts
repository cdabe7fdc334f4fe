import type { Continent } from '../model/continent.js';
import type { GameEvent } from '../model/event.js';
import type { Move } from '../model/move.js';
import type { Seat } from '../model/seat.js';

/** A player, as a sentence needs them. */
export interface Named {
  /** The name to show. */
  readonly name: string;
  /** Set when the name is a continent's, so that a language can decline it. */
  readonly continent: Continent | null;
}

/** One sentence for each member of a union, by its `type`. `who` looks up the player in a seat. */
export type Sentences<Union extends { readonly type: string }> = {
  readonly [Each in Union as Each['type']]: (subject: Each, who: (seat: Seat) => Named) => string;
};

/**
 * All the words of one language. If a later release adds an event, its sentence is optional here and falls
 * back to English.
 */
export interface Catalogue {
  /** The names of unnamed players. */
  readonly continents: Readonly<Record<Continent, string>>;
  /** What happened. A secret `face` is `null`. */
  readonly events: Sentences<GameEvent>;
  /** The viewer's own move, as a choice to offer: "Bid 3." */
  readonly choices: Sentences<Move>;
  /** Someone else's move, where no event tells just that: "Asia turns over one of Europe's cards." */
  readonly moves: Sentences<Extract<Move, { readonly type: 'reveal' | 'discard' }>>;
}

/** A built-in language, or an app's own {@link Catalogue}. */
export type Locale = 'en' | 'ru' | Catalogue;
