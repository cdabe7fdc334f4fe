import type { Store } from '@gringo/online/server';

/** In milliseconds: how long a game or a table is kept after its last write, and how long a visit is remembered. */
export interface Lifetimes {
  readonly game: number;
  readonly visit: number;
}

/** A game as the server kept it before it had tables. */
export interface OldGame {
  readonly id: string;
  /** Where it is, for the log. */
  readonly place: string;
  /** Gives nothing if another process has removed it. */
  readonly read: () => Promise<string | undefined>;
  readonly remove: () => Promise<unknown>;
}

/** All that the site keeps. No process knows anything else, so any of them can answer any request. */
export interface Storage {
  /** The host's. */
  readonly games: Store;
  /** A table needs what a game needs: a write that names the version which it replaces. */
  readonly tables: Store;
  /** Costs less than opening the game. Gives nothing if there is no such game. */
  readonly isOver: (game: string) => Promise<boolean | undefined>;
  /** Visits are many, and a crash may lose them. */
  readonly noteVisit: (table: string, guest: string, now: number) => Promise<unknown>;
  /** When each guest was last there. */
  readonly visits: (table: string) => Promise<Map<string, number>>;
  /** For a database that does not do so by itself. */
  readonly removeExpired?: (now: number) => Promise<void>;
  readonly oldGames?: () => AsyncIterable<OldGame>;
  readonly close: () => unknown;
}
