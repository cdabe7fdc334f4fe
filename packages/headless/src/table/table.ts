import {
  type Bot,
  type GameRecord,
  GringoError,
  type Result,
  type Seat,
  type View,
  warnOfMisspeltKeys,
} from '@gringo/core';
import { assertOption, hasMethods, isObject } from '../connection/arguments.js';
import type { Connection } from '../connection/connection.js';
import { Game } from './game.js';
import { Host } from './host.js';
import type { TableOptions } from './options.js';
import { readSettings } from './settings.js';

/** A running game. It belongs to the host: give each player their {@link Connection} and nothing else. */
export interface Table {
  /** The connection for a seat: the same one each time. Throws `invalid-viewer` for a seat that is not here. */
  readonly seat: (seat: Seat) => Connection;
  /** The connection that sees only what is public, and cannot move. */
  readonly spectator: () => Connection;
  /** Lets a bot take over a seat, or with `null` hands the seat back. */
  readonly setBot: (seat: Seat, bot: Bot | null) => void;
  /** The game as stored so far. It holds every secret. */
  readonly save: () => GameRecord;
  /** Starts the bots, the turn clock and the inspector of a table made with `autoStart: false`. */
  readonly start: () => void;
  /** Resolves when all is stored and a person must act or the game is over, or when the table is closed. */
  readonly settled: () => Promise<void>;
  /** The spectator's view at victory, or `null` if the table is closed before it. */
  readonly finished: Promise<View | null>;
  /** Stops every timer and bot, and answers every waiting send. */
  readonly close: () => void;
  /** Takes a seat out of the game. A {@link HostTable} always has it. */
  readonly resign?: (seat: Seat) => Promise<Result>;
}

/** The table that {@link createTable} gives. It has the members that a {@link Table} written by hand may leave out. */
export interface HostTable extends Table {
  /**
   * Lets a bot take over a seat, or with `null` hands the seat back. With `standIn`, the bot plays for a person, and
   * everyone is told: a `botStoodIn` event comes before each of its moves.
   */
  readonly setBot: (seat: Seat, bot: Bot | null, options?: { readonly standIn?: boolean }) => void;
  /** Takes a seat out of the game, as a forfeit or a kick, with or without `allowResign`. It never rejects. */
  readonly resign: (seat: Seat) => Promise<Result>;
}

/**
 * Runs a game: seats that see only their own side, bots, a turn clock and saving.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options`, `invalid-viewer` for a wrong `inspectAs`, or the record's own
 * error if `restore` does not replay.
 * @example
 * ```ts
 * import { heuristicBot } from 'gringo/bots';
 * import { createTable } from 'gringo/headless';
 *
 * const table = createTable({ players: 2, bots: { 1: heuristicBot() } });
 * await table.seat(0).send({ type: 'place', face: 'day' });
 * await table.settled();
 * console.log(table.seat(0).getSnapshot().view.legalMoves);
 * ```
 */
export function createTable(options: TableOptions): HostTable {
  const settings = readSettings(options);
  const game = new Game(options);
  const host = new Host(game, settings);
  const lastSeat = game.seatCount - 1;
  const isSeat = (seat: unknown): boolean => game.state.options.players.some((_, each) => each === seat);
  const checkSeat = (seat: unknown): Seat => {
    if (isSeat(seat)) return seat as Seat;
    throw new GringoError('invalid-viewer', `A seat at this table is a number from 0 to ${lastSeat}.`);
  };

  const { bots = {}, autoStart = true } = options;
  if (settings.inspectAs !== 'spectator' && settings.inspectAs !== 'host') checkSeat(settings.inspectAs);
  for (const [key, bot] of entriesOf(bots)) {
    assertOption(
      /^\d$/.test(key) && isSeat(Number(key)),
      `The keys of bots must be seats from 0 to ${lastSeat}.`,
    );
    host.setBot(Number(key), bot ?? null, false);
  }
  if (autoStart) host.start();

  return {
    seat: (seat) => host.seats.connection(checkSeat(seat)),
    spectator: () => host.seats.connection('spectator'),
    setBot: (seat, bot, botOptions = {}) => host.setBot(checkSeat(seat), bot, isStandIn(botOptions)),
    resign: (seat) => host.resign(seat),
    save: () => game.record(game.deadline),
    start: () => host.start(),
    settled: () => host.settled(),
    finished: host.finished,
    close: () => host.close(),
  };
}

/** A Map, a Set or a promise has no entries of its own, so it would pass for a table without bots. */
function entriesOf(bots: NonNullable<TableOptions['bots']>): [string, Bot | null | undefined][] {
  assertOption(
    Array.isArray(bots) || (isObject(bots) && !(Symbol.iterator in bots) && !hasMethods(bots, 'then')),
    'bots must be a plain object of bots by seat, such as { 1: bot }. For a Map, use Object.fromEntries.',
  );
  return Object.entries(bots);
}

function isStandIn(options: { readonly standIn?: boolean }): boolean {
  assertOption(
    isObject(options as unknown),
    'The options of setBot must be an object, such as { standIn: true }.',
  );
  warnOfMisspeltKeys(options, ['standIn']);
  return Boolean(options.standIn);
}
