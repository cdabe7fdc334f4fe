/**
 * Bots that see only a view, and an arena to compare them.
 *
 * @module @gringo/bots
 */

export { type ArenaOptions, arena, type Standing } from './arena.js';
export type { BotOptions } from './chance.js';
export { heuristicBot } from './heuristic.js';
export { BOT_LEVELS, type BotLevel, botLevelsOf } from './levels.js';
export { randomBot } from './random.js';
export { type SearchOptions, searchBot } from './search/search.js';
