import type { Bot, Move } from '@gringo/core';
import { isBlindPick, movesIn } from '../choices.js';
import { safestReveal } from '../odds.js';
import { readSearchOptions, readTurn, type SearchOptions } from '../options.js';
import { createRandomPerTurn, createSampler, pick, type Random } from '../random.js';
import { twoSeatMove } from '../two-seats/move.js';
import { createYielder } from '../yielder.js';
import { compareMoves, type Estimate } from './compare.js';
import { type BeliefCache, readTable } from './reading.js';

/** A move whose odds of winning are this share below the best is played about 1/e times as often. */
const TEMPERATURE = 0.035;

/**
 * The hard opponent. It learns each player's habits from the events, samples hidden cards that fit all that it
 * has seen, and plays each of its moves out in those samples. It mixes moves of nearly equal worth, so its bids
 * do not give its cards away. When two players are left it starts from a solved strategy instead. It gives way to
 * the event loop as it thinks, and rejects when `signal` aborts.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options`, with a message that names the option.
 * @example
 * ```ts
 * import { searchBot } from 'gringo/bots';
 * import { createTable } from 'gringo/headless';
 *
 * const table = createTable({ players: 2, bots: { 1: searchBot({ iterations: 5000, timeLimit: 200 }) } });
 * ```
 */
export function searchBot(options: SearchOptions = {}): Bot {
  const { seed, iterations, timeLimit } = readSearchOptions(options, 1000);
  const randomFor = createRandomPerTurn(seed);
  const cache: BeliefCache = new WeakMap();
  return async (given) => {
    const turn = readTurn(given);
    const { view, signal } = turn;
    const moves = movesIn(view);
    const random = randomFor(view);
    const yielder = createYielder(signal);
    const solved = twoSeatMove(turn, random);
    if (solved) return solved;

    const deadline = Date.now() + timeLimit;
    // A lone card to place is thought about like any other move: a quick answer would tell what the hand lacks.
    if (isBlindPick(view) || (view.phase === 'expedition' && moves.length === 1)) return pick(moves, random);

    const readings = await readTable(turn, cache, yielder);
    if (view.phase === 'expedition' && view.expedition) {
      const table = readings.map((reading) => reading.risks);
      return safestReveal(moves, view.expedition.amount - view.expedition.reveals.length, table);
    }
    const estimates = await compareMoves(moves, view, readings, { iterations, deadline, random, yielder });
    return drawGoodMove(estimates, random);
  };
}

/** Compares odds and not chances, or every move would look nearly the best in a game that is almost decided. */
function drawGoodMove(estimates: readonly Estimate[], random: Random): Move {
  const best = (estimates[0] as Estimate).win;
  const margin = Math.max(TEMPERATURE * best * (1 - best), Number.EPSILON);
  const draw = createSampler(estimates.map(({ win }) => Math.exp((win - best) / margin)));
  return (estimates[draw(random)] as Estimate).move;
}
