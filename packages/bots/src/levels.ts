import type { Bot, GameRecord } from '@gringo/core';
import { heuristicBot } from './heuristic-bot.js';
import type { BotOptions } from './options.js';
import { randomBot } from './random-bot.js';
import { searchBot } from './search/search-bot.js';
import { type BotLevel, isSeating } from './seating.js';

/**
 * The three bots by difficulty, for a menu or a saved game's `meta`.
 *
 * @example
 * ```ts
 * import { BOT_LEVELS } from 'gringo/bots';
 *
 * const opponent = BOT_LEVELS.hard({ seed: 1 });
 * ```
 */
export const BOT_LEVELS: Readonly<Record<BotLevel, (options?: BotOptions) => Bot>> = {
  easy: randomBot,
  normal: heuristicBot,
  hard: searchBot,
};

/**
 * Reads who plays each seat of a saved game, from `meta.bots`.
 *
 * @returns By seat, a bot's level or `null` for a person. It is `undefined` unless `meta.bots` has one of those
 * for every seat, since another app may keep anything in `meta`.
 * @example
 * ```ts
 * import { createGame, makeRecord } from 'gringo';
 * import { botLevelsOf } from 'gringo/bots';
 *
 * const record = makeRecord(createGame({ players: 2 }).options, []);
 * botLevelsOf({ ...record, meta: { bots: [null, 'hard'] } }); // [null, 'hard']
 * botLevelsOf(record); // undefined
 * ```
 */
export function botLevelsOf(record: GameRecord): readonly (BotLevel | null)[] | undefined {
  const players = record?.options?.players;
  const seatCount = typeof players === 'number' ? players : players?.length;
  const { bots }: { bots?: unknown } = Object(record?.meta);
  return isSeating(bots, seatCount) ? [...bots] : undefined;
}
