import type { Move, View } from '@gringo/core';
import type { Random } from '../random.js';
import type { Yielder } from '../yielder.js';
import { imagineWorld, playOut } from './playout.js';
import type { Reading } from './reading.js';

/** How much thought one decision may have. */
export interface Budget {
  readonly iterations: number;
  /** When to stop in any case, as `Date.now()` counts. */
  readonly deadline: number;
  readonly random: Random;
  readonly yielder: Yielder;
}

/** A move with the average of its playouts: the chance of winning the game after it. */
export interface Estimate {
  readonly move: Move;
  win: number;
}

/** The share of the budget in which every move is tried. */
const FIRST_LOOK = 0.3;
/** After n worlds, a move that trails the best by this much over the root of n is beyond hope, and is left. */
const HOPELESS_GAP = 0.6;

/**
 * Plays each move out in the same sampled worlds, so that luck favours none of them. The later playouts go to
 * the moves that may still be the best. However small the budget, each move gets one.
 *
 * @returns An estimate for each move, best first.
 */
export async function compareMoves(
  moves: readonly Move[],
  view: View,
  readings: readonly Reading[],
  { iterations, deadline, random, yielder }: Budget,
): Promise<Estimate[]> {
  const began = Date.now();
  const estimates = moves.map((move): Estimate => ({ move, win: 0 }));
  const bestFirst = (a: Estimate, b: Estimate): number => b.win - a.win;
  let running = [...estimates];
  let spent = 0;
  for (let worlds = 1; ; worlds++) {
    if (yielder.isDue()) await yielder.pause();
    const world = imagineWorld(view, readings, random);
    for (const estimate of running) estimate.win += (playOut(world, estimate.move) - estimate.win) / worlds;
    // Imagining a world costs about as much as a playout, so a lone move counts as two.
    spent += Math.max(2, running.length);

    const now = Date.now();
    if (spent + running.length > iterations || now >= deadline) return estimates.sort(bestFirst);
    if (
      running.length > 2 &&
      Math.max(spent / iterations, (now - began) / (deadline - began)) >= FIRST_LOOK
    ) {
      const least = (running.sort(bestFirst)[0] as Estimate).win - HOPELESS_GAP / Math.sqrt(worlds);
      running = running.filter(({ win }, rank) => rank < 2 || win >= least);
    }
  }
}
