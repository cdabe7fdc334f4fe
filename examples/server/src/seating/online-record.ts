import { createHash } from 'node:crypto';
import { type BotLevel, botLevelsOf } from '@gringo/bots';
import {
  type FilledOptions,
  type GameRecord,
  type GameState,
  parseRecord,
  replay,
  type Seat,
} from '@gringo/core';
import { z } from 'zod';
import type { TableChoices } from '../protocol/messages.js';

/** A stored game is an ordinary record, with who sits where in its `meta`. Before the start it has no moves. */
export interface OnlineRecord extends GameRecord {
  readonly options: FilledOptions;
  readonly meta: {
    /** By seat, the hash of the token that holds it. A copy of the store therefore opens no seat. */
    readonly keys: readonly (string | null)[];
    readonly level: BotLevel;
    /** By seat, the bots that filled the free seats at the start. `null` until then. */
    readonly bots: readonly (BotLevel | null)[] | null;
    /** The seat of the person who starts the game. By default, 0. */
    readonly host?: Seat;
    /** By default, the server's. */
    readonly turnTimeout?: number;
    /** By seat, the games won at this table before this one. */
    readonly wins?: readonly number[];
  };
}

export const levelSchema: z.ZodType<BotLevel> = z.enum(['easy', 'normal', 'hard']);

const metaSchema = z.object({
  keys: z.array(z.string().nullable()),
  level: levelSchema,
  host: z.int().optional(),
  turnTimeout: z.int().positive().optional(),
  wins: z.array(z.int()).optional(),
});

/** Checks a stored game, and plays it through. */
export function readOnlineRecord(
  text: string,
): { readonly record: OnlineRecord; readonly state: GameState } | { readonly damage: string } {
  const parsed = parseRecord(text);
  if (!parsed.ok) return { damage: parsed.error.message };
  const played = replay(parsed.record);
  if (!played.ok) return { damage: played.error.message };
  const record = parsed.record as OnlineRecord;
  const hasSeating =
    metaSchema.safeParse(record.meta).data?.keys.length === record.options.players.length &&
    (record.meta.bots === null || botLevelsOf(record) !== undefined);
  return hasSeating ? { record, state: played.state } : { damage: 'It has no seating.' };
}

export function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function seatOf({ meta }: OnlineRecord, key: string): Seat | null {
  const seat = meta.keys.indexOf(key);
  return seat < 0 ? null : seat;
}

/** If the host has given up their seat, the first person who is still seated. */
export function hostOf({ meta: { keys, host = 0 } }: OnlineRecord): Seat | null {
  const seat = keys[host] ? host : keys.findIndex(Boolean);
  return seat < 0 ? null : seat;
}

export function choicesOf({ options, meta }: OnlineRecord, usualTurnTimeout: number): TableChoices {
  return {
    level: meta.level,
    penalty: options.rules.penalty ?? 'gringo',
    turnTimeout: meta.turnTimeout ?? usualTurnTimeout,
  };
}
