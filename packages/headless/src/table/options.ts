import type {
  Bot,
  BotTurn,
  GameEvent,
  GameOptions,
  GameRecord,
  GameState,
  Inspector,
  Json,
  Move,
  Seat,
  Viewer,
} from '@gringo/core';
import { assertOption, checkDuration } from '../connection/arguments.js';
import type { Clock } from '../connection/clock.js';

/** A stored move with all its secrets, for the host alone. */
export interface MoveReport {
  /** The move. */
  readonly move: Move;
  /** The state that it led to. */
  readonly state: GameState;
  /** Its unfiltered events. */
  readonly events: readonly GameEvent[];
}

/** How a table runs, whatever game is on it. */
export interface TableSettings {
  /** Goes into every saved record, and is shown to no viewer. By default, the restored record's. */
  readonly meta?: Json;
  /** The bots, by seat. */
  readonly bots?: Readonly<Partial<Record<Seat, Bot | null>>>;
  /** Milliseconds before a bot moves, or a function of its turn, to linger after an expedition. By default, 0. */
  readonly botDelay?: number | ((turn: BotTurn) => number);
  /** Milliseconds for a turn. When they run out, the table makes the cautious move. By default, no limit. */
  readonly turnTimeout?: number;
  /** Stores the game. It is awaited before anyone sees a move, and two calls never overlap. */
  readonly persist?: (record: GameRecord) => unknown;
  /** The host's unfiltered feed, called after each stored move. */
  readonly onMove?: (report: MoveReport) => unknown;
  /** Hears what a bot, a listener or `persist` threw. By default, `console.error`. */
  readonly onError?: (error: unknown) => unknown;
  /** `false` holds the bots, the turn clock and the inspector until {@link Table.start}. */
  readonly autoStart?: boolean;
  /** The source of time, for tests. */
  readonly clock?: Clock;
  /** An xstate inspector. */
  readonly inspect?: Inspector;
  /** Whose knowledge the inspector gets: `'spectator'` by default, a seat, or `'host'` for everything. */
  readonly inspectAs?: Viewer | 'host';
}

/** A table's settings, with the options of a new game or a record to `restore`. A record wins over options. */
export type TableOptions = TableSettings &
  (
    | (GameOptions & { readonly restore?: GameRecord })
    | (Partial<GameOptions> & { readonly restore: GameRecord })
  );

export function checkSettings(settings: TableSettings): void {
  assertOption(
    typeof settings === 'object' && settings !== null,
    'Options must be an object, such as { players: 4 }.',
  );
  const { bots = {}, botDelay = 0, turnTimeout, clock, inspect } = settings;
  assertOption(typeof bots === 'object' && bots !== null, 'bots must be an object of bots by seat.');
  assertOption(
    typeof botDelay === 'function' || (Number.isFinite(botDelay) && botDelay >= 0),
    'botDelay must be a function, or a number of milliseconds from 0.',
  );
  if (turnTimeout !== undefined) checkDuration(turnTimeout, 'turnTimeout');
  for (const name of ['persist', 'onMove', 'onError'] as const) {
    assertOption(
      settings[name] === undefined || typeof settings[name] === 'function',
      `${name} must be a function.`,
    );
  }
  assertOption(
    clock === undefined || [clock?.now, clock?.setTimeout, clock?.clearTimeout].every(Boolean),
    'clock must have now, setTimeout and clearTimeout.',
  );
  assertOption(
    inspect === undefined || typeof inspect === 'function' || typeof inspect?.next === 'function',
    "inspect must be a function or an observer, such as an inspector's inspect property.",
  );
}
