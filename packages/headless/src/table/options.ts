import type {
  Audience,
  Bot,
  BotTurn,
  GameActor,
  GameEvent,
  GameOptions,
  GameRecord,
  GameState,
  Inspector,
  Json,
  Move,
  Seat,
} from '@gringo/core';
import type { Clock } from '../connection/clock.js';

/** A stored move with all its secrets, for the host alone. */
export interface MoveReport {
  /** The move. */
  readonly move: Move;
  /** The state that it led to. */
  readonly state: GameState;
  /** Its unfiltered events, after `timeRanOut` or `botStoodIn` if it was not the player's own. */
  readonly events: readonly GameEvent[];
}

/** A stored resignation, for the host alone. */
export interface ResignReport {
  /** Who resigned. */
  readonly seat: Seat;
  /** The state that it led to. */
  readonly state: GameState;
  /** Its unfiltered events. */
  readonly events: readonly GameEvent[];
}

/** How a table runs, whatever game is on it. */
export interface TableSettings {
  /** Goes into every saved record, and is shown to no viewer: at most 3 MB of JSON. By default, the restored record's. */
  readonly meta?: Json;
  /** The bots, by seat. */
  readonly bots?: Readonly<Partial<Record<Seat, Bot | null>>>;
  /** Milliseconds before a bot moves, or a function of its turn that gives them. By default, 0. */
  readonly botDelay?: number | ((turn: BotTurn) => number);
  /** Milliseconds for a turn. When they run out, the table says so, and passes or draws a card. By default, no limit. */
  readonly turnTimeout?: number;
  /** Gives each seat's connection a `resign`. The host's own `table.resign` needs no permission. */
  readonly allowResign?: boolean;
  /** Tells everyone which seats are bots, in each snapshot. */
  readonly announce?: boolean;
  /** A seat resigns straight after this many time-outs in a row. It implies `announce`. */
  readonly resignAfter?: number;
  /** Makes each move that holds no choice: turning over one's own cards or the only stack left, and the blind pick. */
  readonly autoPlay?: boolean;
  /** Stores the game. It is awaited before anyone sees a move, and two calls never overlap. */
  readonly persist?: (record: GameRecord) => unknown;
  /** The host's unfiltered feed, called after each stored move. */
  readonly onMove?: (report: MoveReport) => unknown;
  /** The same for each stored resignation. */
  readonly onResign?: (report: ResignReport) => unknown;
  /** Hears what a bot, a listener or `persist` threw. By default, `console.error`. */
  readonly onError?: (error: unknown) => unknown;
  /** `false` holds the bots, the turn clock, `autoPlay` and the inspector until `table.start()`. */
  readonly autoStart?: boolean;
  /** The source of time, for tests. */
  readonly clock?: Clock;
  /** An xstate inspector. */
  readonly inspect?: Inspector;
  /** Whose knowledge the inspector gets: `'spectator'` by default, a seat, or `'host'` for everything. */
  readonly inspectAs?: Audience;
}

/** The options of a table around the app's own actor, which holds the game. Storing and inspecting it are the app's. */
export interface ActorTableOptions extends Omit<TableSettings, 'meta' | 'persist' | 'inspect' | 'inspectAs'> {
  /** Any actor of `gringoMachine`, a child too. The table shows whatever it does, and leaves it running. */
  readonly actor: GameActor;
}

/** A table's settings, with the options of a new game or a record to `restore`. A record wins over options. */
export type TableOptions = TableSettings &
  (
    | (GameOptions & { readonly restore?: GameRecord })
    | (Partial<GameOptions> & { readonly restore: GameRecord })
  );
