/**
 * Bots that see only a view, and an arena to compare them.
 *
 * @module @gringo/bots
 */

export { type ArenaOptions, arena, type Standing } from './arena.js';
export { heuristicBot } from './heuristic-bot.js';
export { BOT_LEVELS, type BotLevel, botLevelsOf } from './levels.js';
export type { BotOptions } from './options.js';
export { randomBot } from './random-bot.js';
export { type SearchOptions, searchBot } from './search/search-bot.js';
