import { createHash } from 'node:crypto';
import type { BotLevel } from '@gringo/bots';
import { createGame, type FilledOptions, type GameRecord, makeRecord, type Seat } from '@gringo/core';
import type { Guest, NewTable } from './messages.js';

/** A stored game is an ordinary record, with who sits where in its `meta`. Before the start it has no moves. */
export interface OnlineRecord extends GameRecord {
  readonly options: FilledOptions;
  readonly meta: {
    /** By seat, the hash of the token that holds it. A copy of the store therefore opens no seat. */
    readonly keys: readonly (string | null)[];
    readonly level: BotLevel;
    /** By seat, the bots that filled the free seats at the start. `null` until then. */
    readonly bots: readonly (BotLevel | null)[] | null;
  };
}

export function isOnlineRecord(record: GameRecord): record is OnlineRecord {
  return Array.isArray((record as OnlineRecord).meta?.keys);
}

/** The server chooses the seed, by leaving it to Web Crypto. */
export function openLobby({ seats, level, ...creator }: NewTable): OnlineRecord {
  const { options } = createGame({ players: seats });
  const keys = options.players.map(() => null);
  return withGuest({ ...makeRecord(options, []), options, meta: { keys, level, bots: null } }, creator);
}

export function seatOf({ meta }: OnlineRecord, token: string): Seat | null {
  const seat = meta.keys.indexOf(keyOf(token));
  return seat < 0 ? null : seat;
}

/** Gives the guest the first free seat, or returns the same record if they have one or cannot have one. */
export function withGuest(record: OnlineRecord, { token, name }: Guest): OnlineRecord {
  const { options, meta } = record;
  const free = meta.keys.indexOf(null);
  if (meta.bots || free < 0 || name === undefined || seatOf(record, token) !== null) return record;
  const players = options.players.map((player, seat) =>
    seat === free && name ? { ...player, name } : player,
  );
  return {
    ...record,
    options: { ...options, players },
    meta: { ...meta, keys: meta.keys.with(free, keyOf(token)) },
  };
}

export function withBots(record: OnlineRecord): OnlineRecord {
  const { meta } = record;
  return meta.bots
    ? record
    : { ...record, meta: { ...meta, bots: meta.keys.map((key) => (key ? null : meta.level)) } };
}

function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
