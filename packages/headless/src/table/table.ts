import { type Bot, type GameRecord, GringoError, type Seat, type View } from '@gringo/core';
import { assertOption } from '../connection/arguments.js';
import type { Connection } from '../connection/connection.js';
import { Host } from './host.js';
import { checkSettings, type TableOptions } from './options.js';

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
}

/**
 * Runs a game: seats that see only their own side, bots, a turn clock and saving.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options`, `invalid-viewer` for a wrong `inspectAs`, or the record's own
 * error if `restore` does not replay.
 * @example
 * ```ts
 * import { heuristicBot } from '@gringo/bots';
 * import { createTable } from '@gringo/headless';
 *
 * const table = createTable({ players: 2, bots: { 1: heuristicBot() } });
 * await table.seat(0).send({ type: 'place', face: 'day' });
 * await table.settled();
 * console.log(table.seat(0).getSnapshot().view.legalMoves);
 * ```
 */
export function createTable(options: TableOptions): Table {
  checkSettings(options);
  const host = new Host(options);
  const { game, seats } = host;
  const lastSeat = game.seatCount - 1;
  const isSeat = (seat: unknown): boolean => game.state.options.players.some((_, each) => each === seat);
  const checkSeat = (seat: unknown): Seat => {
    if (isSeat(seat)) return seat as Seat;
    throw new GringoError('invalid-viewer', `A seat at this table is a number from 0 to ${lastSeat}.`);
  };

  const { bots = {}, inspectAs = 'spectator', autoStart = true } = options;
  if (inspectAs !== 'spectator' && inspectAs !== 'host') checkSeat(inspectAs);
  for (const [key, bot] of Object.entries(bots)) {
    assertOption(
      /^\d$/.test(key) && isSeat(Number(key)),
      `The keys of bots must be seats from 0 to ${lastSeat}.`,
    );
    host.setBot(Number(key), bot ?? null);
  }
  if (autoStart) host.start();

  return {
    seat: (seat) => seats.connection(checkSeat(seat)),
    spectator: () => seats.connection('spectator'),
    setBot: (seat, bot) => host.setBot(checkSeat(seat), bot),
    save: () => game.record(game.deadline),
    start: () => host.start(),
    settled: () => host.settled(),
    finished: host.finished,
    close: () => host.close(),
  };
}
