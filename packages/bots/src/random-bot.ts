import type { Bot } from '@gringo/core';
import { movesIn } from './choices.js';
import { type BotOptions, checkOptions, readTurn } from './options.js';
import { createRandomPerTurn, pick } from './random.js';

/**
 * The easy opponent: it picks evenly among its legal moves.
 *
 * @example
 * ```ts
 * import { randomBot } from 'gringo/bots';
 * import { createGame, viewFor } from 'gringo';
 *
 * const move = await randomBot({ seed: 1 })({ view: viewFor(createGame({ players: 2 }), 0), events: [] });
 * ```
 */
export function randomBot(options: BotOptions = {}): Bot {
  const randomFor = createRandomPerTurn(checkOptions(options, ['seed']).seed);
  return (turn) => {
    const { view } = readTurn(turn);
    return pick(movesIn(view), randomFor(view));
  };
}
