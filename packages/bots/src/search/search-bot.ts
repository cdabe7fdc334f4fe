import type { Bot } from '@gringo/core';
import { movesIn } from '../choices.js';
import { safestReveal } from '../odds.js';
import { readSearchOptions, readTurn, type SearchOptions } from '../options.js';
import { createRandomPerTurn, pick } from '../random.js';
import { twoSeatMove } from '../two-seats/move.js';
import { createYielder } from '../yielder.js';
import { compareMoves } from './compare.js';
import { drawGoodMove } from './mixing.js';
import { type Reader, readTable } from './reading.js';
import { stakesIn } from './stakes.js';
import { WEIGHTS, type Weights } from './weights.js';

/**
 * The hard opponent. It learns each player's habits from the events, and follows each of its moves through the ways
 * that the round may go on. It mixes moves of nearly equal worth, so its bids do not give its cards away. When two
 * players are left it starts from a solved strategy instead. It gives way to the event loop as it thinks, and rejects
 * when `signal` aborts.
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
  return searchBotWith(WEIGHTS, options);
}

export function searchBotWith({ common, ahead }: Weights, options: SearchOptions): Bot {
  const { seed, iterations, timeLimit } = readSearchOptions(options, 1000);
  const randomFor = createRandomPerTurn(seed);
  const reader: Reader = { common, seating: [], cache: new WeakMap() };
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
    if (view.step === 'blindPick' || (view.phase === 'expedition' && moves.length === 1))
      return pick(moves, random);

    const table = await readTable(turn, reader, yielder);
    if (view.phase === 'expedition' && view.expedition) {
      const risks = table.readings.map((reading) => reading.risks);
      return safestReveal(moves, view.expedition.amount - view.expedition.reveals.length, risks);
    }
    const budget = { iterations, deadline, random, yielder };
    const estimates = await compareMoves(view, table, stakesIn(view, [], ahead), budget);
    return drawGoodMove(estimates, random).move;
  };
}
