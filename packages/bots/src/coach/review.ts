import {
  eventsFor,
  type GameEvent,
  type GameRecord,
  GringoError,
  type Move,
  type Result,
  replay,
  type Seat,
  viewFor,
} from '@gringo/core';
import { chanceOf } from '@gringo/core/internal';
import { botLevelsOf } from '../levels.js';
import { type BotOptions, checkCallback, checkCount, checkOptions } from '../options.js';
import { createRandom, drawKey, randomFromKey } from '../random.js';
import type { Reader } from '../search/reading.js';
import { WEIGHTS } from '../search/weights.js';
import { type BotLevel, readSeating } from '../seating.js';
import { createYielder, throwIfAborted } from '../yielder.js';
import { type Analysis, analyseWithin, type MoveChance, USUAL_ITERATIONS } from './analyse.js';

/** What {@link reviewGame} takes. */
export interface ReviewOptions extends BotOptions {
  /** Lines of play to follow for each choice. By default, 2,000. */
  readonly iterations?: number;
  /** By seat, a bot's level or `null` for anyone else. By default, what the record's `meta.bots` says. */
  readonly bots?: readonly (BotLevel | null)[];
  /** Stops the review, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called after each choice is judged, and awaited. */
  readonly onProgress?: (done: number, total: number) => unknown;
}

/** One of a player's choices, judged by what they knew when they made it. */
export interface ReviewedChoice {
  /** The move's index in the record's `moves`. `replay(record, at)` gives the position before it. */
  readonly at: number;
  /** The move that they made. */
  readonly played: Move;
  /** The move that the coach would have made. */
  readonly best: Move;
  /** Their chance of winning the game after `played`, from 0 to 1. */
  readonly win: number;
  /** How much higher that chance would have been after `best`. */
  readonly loss: number;
  /** What the coach made of the position before the move. */
  readonly analysis: Analysis;
}

/** What {@link reviewGame} makes of one seat's game. */
export interface Review {
  /** In the order of play. Forced moves, blind picks and moves made by the clock or a stand-in are left out. */
  readonly choices: ReviewedChoice[];
}

/**
 * Judges each of one seat's choices in a saved game, finished or not.
 *
 * @returns Rejects with a {@link @gringo/core!GringoError | GringoError} for a record that does not replay, a seat
 * that is not at the table, or a bad option.
 * @example
 * ```ts
 * import { createGame, makeRecord } from 'gringo';
 * import { reviewGame } from 'gringo/bots';
 *
 * const record = makeRecord(createGame({ players: 3 }).options, [{ type: 'place', seat: 0, face: 'night' }]);
 * const { choices } = await reviewGame(record, 0);
 * for (const { played, best, loss } of choices) console.log(played, best, loss);
 * ```
 */
export async function reviewGame(
  record: GameRecord,
  seat: Seat,
  options: ReviewOptions = {},
): Promise<Review> {
  const known = checkOptions(options, ['seed', 'iterations', 'bots', 'signal', 'onProgress']);
  const { seed, iterations = USUAL_ITERATIONS, signal, onProgress } = known;
  checkCount(iterations, 'iterations');
  checkCallback(onProgress, 'onProgress');
  const keys = createRandom(seed);
  const yielder = createYielder(signal);
  const end = orThrow(replay(record));
  if (viewFor(end.state, seat).hand === null) {
    throw new GringoError('invalid-viewer', 'A review needs a seat: a spectator makes no choices.');
  }
  const seating = readSeating(known.bots ?? botLevelsOf(record), end.state.options.players.length);
  // Every position shares these objects, so that the cache can tell which rounds it has seen.
  const log: readonly GameEvent[] = eventsFor(end.events, seat);

  const notTheirs = new Set([...(record.timeouts ?? []), ...(record.standIns ?? [])]);
  const positions = [];
  for (const [at, played] of (record.moves ?? []).entries()) {
    if (played.seat !== seat || notTheirs.has(at)) continue;
    if (yielder.isDue()) await yielder.pause();
    const { state, events } = orThrow(replay(record, at));
    const view = viewFor(state, seat);
    if (view.legalMoves.length > 1 && view.step !== 'blindPick')
      positions.push({ at, played: { ...played }, view, seen: events.length });
  }

  const reader: Reader = { common: WEIGHTS.common, seating, cache: new WeakMap() };
  const choices: ReviewedChoice[] = [];
  for (const { at, played, view, seen } of positions) {
    const budget = {
      iterations,
      deadline: Number.POSITIVE_INFINITY,
      random: randomFromKey(drawKey(keys)),
      yielder,
    };
    const analysis = await analyseWithin({ view, events: log.slice(0, seen) }, reader, WEIGHTS.even, budget);
    const { moves } = analysis;
    const { win } = chanceOf(played, moves) as MoveChance;
    const best = moves[0] as MoveChance;
    choices.push({
      at,
      played,
      best: best.win > win ? best.move : { ...played },
      win,
      loss: best.win - win,
      analysis,
    });
    await onProgress?.(choices.length, positions.length);
    throwIfAborted(signal);
  }
  return { choices };
}

function orThrow<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new GringoError(result.error.code, result.error.message);
  return result;
}
