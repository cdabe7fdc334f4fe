import type { Bot } from '@gringo/core';
import type { BotOptions } from './chance.js';
import { heuristicBot } from './heuristic.js';
import { randomBot } from './random.js';
import { searchBot } from './search/search.js';

/** A difficulty, as a player would choose it. */
export type BotLevel = 'easy' | 'normal' | 'hard';

/**
 * The three bots by difficulty, for a menu or a saved game's `meta`.
 *
 * @example
 * ```ts
 * import { BOT_LEVELS } from '@gringo/bots';
 *
 * const opponent = BOT_LEVELS.hard({ seed: 1 });
 * ```
 */
export const BOT_LEVELS: Readonly<Record<BotLevel, (options?: BotOptions) => Bot>> = {
  easy: randomBot,
  normal: heuristicBot,
  hard: searchBot,
};
