import type { BotLevel } from '@gringo/bots';
import type { Continent, Seat } from '@gringo/core';

export { LIMITS } from './limits.js';

/** A client sends this when it joins. The first release sent none, and knows neither Skull's penalty nor rematches. */
export const CLIENT_VERSION = 2;

export const GAME_ID = /^[0-9a-f]{20}$/;

export type Penalty = 'gringo' | 'skull';

/** Who is asking. The token is 128 random bits in hex, made by the player's device; it is the key to a seat. */
export interface Guest {
  readonly token: string;
  /** Without a name, a guest takes no free seat and only watches. */
  readonly name?: string;
}

export interface NewTable extends Guest {
  readonly name: string;
  readonly seats: number;
  readonly level: BotLevel;
  readonly penalty?: Penalty;
  /** Milliseconds for a turn. By default, the server's `TURN_TIMEOUT_MS`. */
  readonly turnTimeout?: number;
}

/** What the table's creator chose. */
export interface TableChoices {
  readonly level: BotLevel;
  readonly penalty: Penalty;
  readonly turnTimeout: number;
}

/** What anyone with the link may learn of a table without joining it. */
export interface TableSummary extends TableChoices {
  readonly stage: 'waiting' | 'playing' | 'over';
  /** The seat that the asker's token holds. */
  readonly seat: Seat | null;
  readonly seats: readonly {
    readonly continent: Continent;
    readonly name: string | null;
    readonly holder: 'person' | 'bot' | 'free';
  }[];
}

export interface LobbySeat {
  readonly continent: Continent;
  readonly name: string | null;
  readonly holder: 'present' | 'away' | 'bot' | 'free';
  /** A bot is playing for this person. */
  readonly hasStandIn: boolean;
  /** Games won at this table before the present one. */
  readonly wins: number;
  readonly wantsRematch: boolean;
}

/** The room as one client sees it. It is sent on every change, and again at each heartbeat. */
export interface Lobby extends TableChoices {
  readonly started: boolean;
  /** 1, and one more with each rematch. */
  readonly gameNumber: number;
  /** The client's own seat, or `null` for a spectator. */
  readonly seat: Seat | null;
  readonly seats: readonly LobbySeat[];
  /** The creator's seat. If they give it up, another person's. `null` if nobody is seated. */
  readonly host: Seat | null;
  /** The host has been away for longer than `AWAY_MS`, so every seated person may do what the host may. */
  readonly isHostGone: boolean;
  /** Whether this client may start the game, and free other people's seats. */
  readonly mayStart: boolean;
  /** The server's clock, against which deadlines are set. */
  readonly now: number;
  /** The addresses of all live processes, to try when this one dies. The last is this one's. Empty if it is alone. */
  readonly addresses: readonly string[];
}

/** The messages that a client may send to its room. A body is a string, or is left out. */
export type Command =
  /** A message of `connectRemote`. */
  | 'wire'
  | 'start'
  /** Takes a free seat. The body is a name. */
  | 'sit'
  /** Gives up the client's own seat, or frees another. The body is its number. */
  | 'free-seat'
  /** Takes the seat back from a stand-in. */
  | 'back'
  | 'rematch'
  /** Starts the rematch without waiting for those who have not answered. */
  | 'rematch-now'
  /** Asks for `inspection` messages, which show the game as this client sees it. */
  | 'inspect';

/** Where the game is in the statechart, as a spectator's inspector would show it. */
export interface ChartStep {
  readonly moveCount: number;
  readonly move: string;
  readonly value: string | Readonly<Record<string, string>>;
}

/** Why the server says no. */
export interface Refusal {
  readonly code:
    | 'bad-request'
    | 'table-not-found'
    | 'table-full'
    // Only these are worth another try.
    | 'server-full'
    | 'too-many-tables'
    | 'storage-failed';
  readonly message: string;
}

/** WebSocket close codes, beside the standard 1009 for a message that is too large. */
export const CLOSE = {
  reopen: 4100,
  tooFast: 4101,
  tooManyTabs: 4102,
  tableFull: 4103,
  malformed: 4104,
  damaged: 4105,
} as const;
