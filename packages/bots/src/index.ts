/**
 * Bots that see only a view, a coach, and an arena to compare bots.
 *
 * @module @gringo/bots
 */

export { type ArenaOptions, arena, type Standing } from './arena.js';
export { type AnalyseOptions, type Analysis, analyse, type MoveChance } from './coach/analyse.js';
export { type Review, type ReviewedChoice, type ReviewOptions, reviewGame } from './coach/review.js';
export { heuristicBot } from './heuristic-bot.js';
export { BOT_LEVELS, botLevelsOf } from './levels.js';
export type { BotOptions, SearchOptions } from './options.js';
export { randomBot } from './random-bot.js';
export { searchBot } from './search/search-bot.js';
export type { BotLevel } from './seating.js';
