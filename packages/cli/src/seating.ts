import { BOT_LEVELS, type BotLevel } from '@gringo/bots';
import type { Bot, Json } from '@gringo/core';

/** By seat: a bot's level, or `null` for a person. A saved game keeps it as `meta.bots`. */
export type Seating = readonly (BotLevel | null)[];

/** People take the first seats, and the bots' levels repeat around the rest. */
export function arrangeSeats(
  players: number,
  people: number,
  bots: readonly BotLevel[] = ['normal'],
): Seating {
  if (people > players) throw new Error(`--people is ${people}, but the table has ${players} seats.`);
  if (bots.length > Math.max(1, players - people)) {
    throw new Error(`--bots names ${bots.length} bots, but there are seats for ${players - people}.`);
  }
  return Array.from({ length: players }, (_, seat) =>
    seat < people ? null : (bots[(seat - people) % bots.length] ?? null),
  );
}

/** Whatever another app keeps in `meta` stays as it is. */
export function metaWith(seating: Seating, meta: Json | undefined, isOurs: boolean): Json {
  if (meta === undefined || meta === null) return { bots: seating };
  return isObject(meta) && (isOurs || !('bots' in meta)) ? { ...meta, bots: seating } : meta;
}

/** Each bot's seed is its own, and none is the game's. */
export function makeBot(level: BotLevel, seat: number, seed: string | undefined): Bot {
  return BOT_LEVELS[level]({ seed: seed === undefined ? undefined : `bot ${seat} of ${seed}` });
}

function isObject(meta: Json | undefined): meta is { readonly [key: string]: Json } {
  return typeof meta === 'object' && meta !== null && !Array.isArray(meta);
}
