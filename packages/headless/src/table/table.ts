import { type Bot, type GameRecord, GringoError, type Result, type Seat, type View } from '@gringo/core';
import { GAME_KEYS, refuseMisspeltKeys } from '@gringo/core/internal';
import { assertOption, hasMethods, isObject } from '../connection/arguments.js';
import type { Connection } from '../connection/connection.js';
import { Game } from './game.js';
import { Host } from './host.js';
import type { ActorTableOptions, TableOptions } from './options.js';
import { readSettings, type Settings } from './settings.js';

/** A running game. It belongs to the host: give each player their {@link Connection} and nothing else. */
export interface Table {
  /** The connection for a seat: the same one each time. Throws `invalid-viewer` for a seat that is not here. */
  readonly seat: (seat: Seat) => Connection;
  /** The connection that sees only what is public, and cannot move. */
  readonly spectator: () => Connection;
  /**
   * Lets a bot take over a seat, or with `null` hands the seat back. With `standIn`, the bot plays for a person until
   * they take the seat back, and everyone is told: by `standIns`, and a `botStoodIn` event before each of its moves.
   */
  readonly setBot: (seat: Seat, bot: Bot | null, options?: { readonly standIn?: boolean }) => void;
  /** The game as stored so far. It holds every secret. */
  readonly save: () => GameRecord;
  /** Starts the bots, the turn clock and the inspector of a table made with `autoStart: false`. */
  readonly start: () => void;
  /** Resolves when all is stored and a person must act or the game is over, or when the table is closed. */
  readonly settled: () => Promise<void>;
  /** The spectator's view at victory, or `null` if the table is closed before it. */
  readonly finished: Promise<View | null>;
  /** Stops every timer and bot, and answers every waiting send. The app's own actor goes on. */
  readonly close: () => void;
  /** Takes a seat out of the game, as a forfeit or a kick, with or without `allowResign`. It never rejects. */
  readonly resign: (seat: Seat) => Promise<Result>;
}

/**
 * Runs a game: seats that see only their own side, bots, a turn clock and saving, around one actor of `gringoMachine`.
 * That is the table's own, or the app's `actor`.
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
export function createTable(options: TableOptions | ActorTableOptions): Table {
  const { table, follow } = openTable(options);
  follow();
  if (options.autoStart ?? true) table.start();
  return table;
}

/**
 * A table that has not started, and leaves no trace on the app's actor until `follow` is called. React may discard
 * the render that made it, and StrictMode drops an actor's listeners, so `follow` may be called again.
 */
export function openTable(options: TableOptions | ActorTableOptions): {
  readonly table: Table;
  readonly follow: () => void;
} {
  const settings = readSettings(options);
  const game = hasActor(options) ? adoptGame(options) : dealGame(options, settings);
  const host = new Host(game, settings);
  const lastSeat = game.seatCount - 1;
  const isSeat = (seat: unknown): boolean => game.state.options.players.some((_, each) => each === seat);
  const checkSeat = (seat: unknown): Seat => {
    if (isSeat(seat)) return seat as Seat;
    throw new GringoError('invalid-viewer', `A seat at this table is a number from 0 to ${lastSeat}.`);
  };

  const { bots = {} } = options;
  if (!['spectator', 'host', 'all'].some((name) => name === settings.inspectAs))
    checkSeat(settings.inspectAs);
  for (const [key, bot] of entriesOf(bots)) {
    assertOption(
      /^\d$/.test(key) && isSeat(Number(key)),
      `The keys of bots must be seats from 0 to ${lastSeat}.`,
    );
    host.setBot(Number(key), bot ?? null, false);
  }

  const table: Table = {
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
  if (!hasActor(options)) host.follow();
  return { table, follow: () => host.follow() };
}

function hasActor(options: TableOptions | ActorTableOptions): options is ActorTableOptions {
  return 'actor' in options && options.actor !== undefined;
}

function adoptGame(options: ActorTableOptions): Game {
  const { actor } = options;
  assertOption(
    hasMethods(actor, 'getSnapshot', 'subscribe', 'send'),
    'actor must be an actor of gringoMachine.',
  );
  const theActors = [...GAME_KEYS, 'restore', 'meta', 'persist', 'inspect'];
  for (const [key, value] of Object.entries(options)) {
    assertOption(
      value === undefined || !theActors.includes(key),
      `actor cannot go with ${key}. The actor holds the game: give it its input, and store and inspect it yourself.`,
    );
  }
  return new Game({ actor });
}

function dealGame(input: TableOptions, { turnTimeout }: Settings): Game {
  const game = new Game({ input });
  if (turnTimeout !== undefined && !game.isOver) game.deadline = input.restore?.deadline ?? null;
  return game;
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
  refuseMisspeltKeys(options, ['standIn']);
  return Boolean(options.standIn);
}
