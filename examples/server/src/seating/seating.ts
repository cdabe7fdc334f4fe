// Every change of who sits where. Each gives a new record, or the same one if the change is not possible.
import { createGame, type GameOptions, makeRecord, type Seat } from '@gringo/core';
import type { NewTable } from '../protocol/messages.js';
import { distinctName } from './names.js';
import { hostOf, keyOf, type OnlineRecord, seatOf } from './online-record.js';

export function newTableRecord({ token, name, seats, level, penalty, turnTimeout }: NewTable): OnlineRecord {
  const meta = { keys: Array(seats).fill(null), level, bots: null, ...(turnTimeout && { turnTimeout }) };
  return withGuest(newGame({ players: seats, rules: { penalty } }, meta), keyOf(token), name);
}

/** Gives a guest the first free seat. */
export function withGuest(record: OnlineRecord, key: string, name: string): OnlineRecord {
  const free = record.meta.keys.indexOf(null);
  if (record.meta.bots || free < 0 || seatOf(record, key) !== null) return record;
  return withHolder(record, free, key, distinctName(name, free, record.options));
}

export function withFreeSeat(record: OnlineRecord, key: string): OnlineRecord {
  const seat = seatOf(record, key);
  return record.meta.bots || seat === null ? record : withHolder(record, seat, null, undefined);
}

/** Starts the game. */
export function withBots(record: OnlineRecord): OnlineRecord {
  const { meta } = record;
  return meta.bots
    ? record
    : { ...record, meta: { ...meta, bots: meta.keys.map((key) => (key ? null : meta.level)) } };
}

/** A new game for the same people and bots, which the winner starts. */
export function rematchOf({ options: { players, rules }, meta }: OnlineRecord, winner: Seat): OnlineRecord {
  const wins = players.map((_, seat) => (meta.wins?.[seat] ?? 0) + (seat === winner ? 1 : 0));
  return newGame({ players, rules, firstSeat: winner }, { ...meta, wins });
}

/** The server chooses the seed, by leaving it to Web Crypto. */
function newGame(wanted: Omit<GameOptions, 'seed'>, meta: OnlineRecord['meta']): OnlineRecord {
  const { options } = createGame(wanted);
  return { ...makeRecord(options, []), options, meta };
}

function withHolder(
  record: OnlineRecord,
  seat: Seat,
  key: string | null,
  name: string | undefined,
): OnlineRecord {
  const { options, meta } = record;
  const players = options.players.map((player, each) =>
    each === seat ? { continent: player.continent, ...(name && { name }) } : player,
  );
  // The host is written down first, so that a newcomer who gets the creator's old seat does not take over.
  const host = hostOf(record) ?? seat;
  return {
    ...record,
    options: { ...options, players },
    meta: { ...meta, host, keys: meta.keys.with(seat, key) },
  };
}
