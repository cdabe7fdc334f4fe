import { type Bot, GringoError, type Move, type View } from '@gringo/core';
import { bidsIn, movesIn, safestReveal } from '../choices.js';
import type { BotOptions } from '../options.js';
import { createRandomPerTurn, createSampler, pick, type Random } from '../random.js';
import { createYielder, type Yielder } from '../yielder.js';
import type { Memory } from './belief.js';
import { imagineWorld, playOut } from './playout.js';
import { type Reading, readTable } from './reading.js';

/** What {@link searchBot} takes. */
export interface SearchOptions extends BotOptions {
  /** Playouts for one decision. By default, 1,000. */
  readonly iterations?: number;
  /** Milliseconds after which it stops early, and plays the best move so far. By default there is no limit. */
  readonly timeLimit?: number;
}

/** Higher bids than these, but for the highest, almost never pay, and would thin out the playouts. */
const BIDS_CONSIDERED = 6;
const FINALISTS = 3;
/** A move that is worth this much less than the best, in chance to win, is played 1/e times as often. */
const TEMPERATURE = 0.008;

interface Candidate {
  readonly move: Move;
  /** The sum of its playouts. Candidates still in the running have all had the same number. */
  total: number;
}

/**
 * The hard opponent. It learns each player's habits from the events, samples hidden cards that fit all that it
 * has seen, and plays each of its moves out in those samples. It mixes moves of nearly equal worth, so its bids
 * do not give its cards away. It gives way to the event loop as it thinks, and rejects when `signal` aborts.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options` unless `iterations` is a whole number from 1.
 * @example
 * ```ts
 * import { searchBot } from 'gringo/bots';
 * import { createTable } from 'gringo/headless';
 *
 * const table = createTable({ players: 2, bots: { 1: searchBot({ iterations: 1000 }) } });
 * ```
 */
export function searchBot(options: SearchOptions = {}): Bot {
  const { seed, iterations = 1000, timeLimit = Infinity } = options;
  if (!Number.isSafeInteger(iterations) || iterations < 1) {
    throw new GringoError('invalid-options', 'iterations must be a whole number from 1.');
  }
  if (typeof timeLimit !== 'number' || !(timeLimit >= 0)) {
    throw new GringoError('invalid-options', 'timeLimit must be a number of milliseconds, from 0.');
  }
  const randomFor = createRandomPerTurn(seed);
  const memory: Memory = new WeakMap();
  return async (turn) => {
    const { view, signal } = turn;
    const random = randomFor(view);
    const began = Date.now();
    const yielder = createYielder(signal);
    if (movesIn(view).length === 1 || view.phase === 'penalty') return pick(view.legalMoves, random);
    const readings = await readTable(turn, memory, yielder);
    if (view.phase === 'expedition') return safestReveal(view, (seat) => (readings[seat] as Reading).risk);
    return search(view, readings, iterations, began + timeLimit, random, yielder);
  };
}

/** Spends half the playouts on all candidates, and the other half on the best few. */
async function search(
  view: View,
  readings: readonly Reading[],
  iterations: number,
  deadline: number,
  random: Random,
  yielder: Yielder,
): Promise<Move> {
  const skipped: readonly Move[] = bidsIn(view).slice(BIDS_CONSIDERED, -1);
  let candidates = view.legalMoves
    .filter((move) => !skipped.includes(move))
    .map((move): Candidate => ({ move, total: 0 }));
  let [spent, worlds] = [0, 0];
  while (spent + candidates.length <= iterations && (worlds === 0 || Date.now() < deadline)) {
    if (yielder.isDue()) await yielder.pause();
    const world = imagineWorld(view, readings, random);
    for (const candidate of candidates) candidate.total += playOut(world, candidate.move, readings);
    spent += candidates.length;
    worlds += 1;
    if (spent >= iterations / 2 && candidates.length > FINALISTS) {
      candidates = candidates.toSorted((a, b) => b.total - a.total).slice(0, FINALISTS);
    }
  }
  const best = Math.max(...candidates.map(({ total }) => total));
  const weights = candidates.map(({ total }) => Math.exp((total - best) / Math.max(1, worlds) / TEMPERATURE));
  return (candidates[createSampler(weights)(random)] as Candidate).move;
}
