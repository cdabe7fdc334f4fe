// What the page and the server say to each other about a table. A game itself goes through `gringo/client`.
import type { BotLevel } from '@gringo/bots';
import type { Continent, Seat } from '@gringo/core';

/** Carries a guest's key: 128 random bits in hex, which their device makes. It is the key to a seat. */
export const KEY_HEADER = 'x-gringo-key';

export const TABLE_ID = /^[0-9a-f]{20}$/;

/** The numbers of tables are settings. */
export const LIMITS = {
  bodyBytes: 4096,
  nameLength: 24,
  spectators: 32,
  /** The turn times that a table's creator may choose from, in milliseconds. */
  shortestTurn: 1000,
  longestTurn: 86_400_000,
} as const;

/** A page at a table sends a command at least this often, which is how the server knows who is there. */
export const STAY_MS = 2000;

export type Penalty = 'gringo' | 'skull';

export interface TableChoices {
  readonly level: BotLevel;
  readonly penalty: Penalty;
  readonly turnTimeout: number;
}

/** The body of `POST /tables`. */
export interface NewTable extends Partial<TableChoices> {
  readonly name: string;
  readonly seats: number;
  readonly level: BotLevel;
}

/**
 * The body of `POST /tables/:id`. Each may be sent again if its reply is lost. `after` is the `gameNumber` that the
 * sender knew, so that a late repeat does not count for a later game.
 */
export type Command =
  | { readonly type: 'stay' | 'start' }
  | { readonly type: 'sit'; readonly name: string }
  | { readonly type: 'free-seat'; readonly seat: Seat }
  | { readonly type: 'rematch' | 'rematch-now'; readonly after: number };

export type Stage = 'waiting' | 'playing' | 'over';

export interface LobbySeat {
  readonly continent: Continent;
  readonly name: string | null;
  readonly holder: 'present' | 'away' | 'bot' | 'free';
  readonly wins: number;
  readonly wantsRematch: boolean;
}

/** A finished game in which the asker had a seat. `GET /games/:id?record` gives it to them. */
export interface PlayedGame {
  readonly id: string;
  readonly seat: Seat;
  readonly bots: readonly (BotLevel | null)[];
}

/** A table as one guest sees it: the answer to each request under `/tables`. */
export interface Lobby extends TableChoices {
  readonly id: string;
  readonly stage: Stage;
  /** The id of the latest game, which is at `/games/:id`. */
  readonly game: string | null;
  /** 0 in the waiting room, and one more with each deal. */
  readonly gameNumber: number;
  readonly played: readonly PlayedGame[];
  /** When the table was made or, later, when its latest game was dealt. */
  readonly date: number;
  readonly seat: Seat | null;
  readonly seats: readonly LobbySeat[];
  /** The creator's seat. If they give it up, another person's. `null` if nobody is seated. */
  readonly host: Seat | null;
  /** Then every seated person may do what the host may. */
  readonly isHostGone: boolean;
  /** Whether the asker may start the game, and free other people's seats. */
  readonly mayStart: boolean;
}

export const STATUS = {
  'bad-request': 400,
  'table-not-found': 404,
  'too-many-tables': 429,
  'table-full': 503,
  'server-full': 503,
  'storage-failed': 503,
} as const;

/** Why the server says no. Its reply is `{ code, message }`. */
export class Refusal extends Error {
  readonly code: keyof typeof STATUS;

  constructor(code: Refusal['code'], message: string) {
    super(message);
    this.code = code;
  }
}
