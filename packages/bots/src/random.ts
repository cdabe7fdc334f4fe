import type { Bot } from '@gringo/core';
import { type BotOptions, createChance, pick } from './chance.js';
import { movesIn } from './choices.js';

/**
 * The easy opponent: it picks evenly among its legal moves.
 *
 * @example
 * ```ts
 * import { randomBot } from '@gringo/bots';
 * import { createGame, viewFor } from '@gringo/core';
 *
 * const move = await randomBot({ seed: 1 })({ view: viewFor(createGame({ players: 2 }), 0), events: [] });
 * ```
 */
export function randomBot(options: BotOptions = {}): Bot {
  const chance = createChance(options.seed);
  return ({ view }) => pick(movesIn(view), chance);
}
