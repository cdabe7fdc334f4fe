// What a table asks of the host.
import { randomBytes } from 'node:crypto';
import {
  type GameRecord,
  type PlayerOptions,
  rematchOf,
  replay,
  type Seat,
  type View,
  viewFor,
} from '@gringo/core';
import type { Host } from '@gringo/online/server';
import { Refusal } from '../protocol/messages.js';
import { type Table, withDeal } from './table.js';

export function noSuchTable(): Refusal {
  return new Refusal('table-not-found', 'There is no such table. It may have expired.');
}

/** A game's id starts with its table's. */
export function tableIdOf(game: string): string {
  return game.replace(/-.*/s, '');
}

export function playersOf({ seats }: Table): PlayerOptions[] {
  return seats.map(({ continent, guest, name }) => ({ continent, name, id: guest ?? undefined }));
}

/** The game is stored before the table names it. If the table's write then fails, nobody finds it, and it expires. */
export async function deal(host: Host, table: Table, now: number): Promise<Table> {
  const { level, penalty, turnTimeout } = table;
  const id = await host.create({
    ...(table.stage === 'over' ? rematchOf(await latestRecord(host, table)) : { rules: { penalty } }),
    id: `${table.id}-${randomBytes(8).toString('hex')}`,
    players: playersOf(table),
    bots: table.seats.map(({ guest }) => (guest ? null : level)),
    turnTimeout,
  });
  return withDeal(table, id, now);
}

export async function latestView(host: Host, table: Table): Promise<View> {
  const played = replay(await latestRecord(host, table));
  if (!played.ok) throw new Error(played.error.message);
  return viewFor(played.state, 'spectator');
}

/**
 * Gives stand-ins to those who have gone, and the others their seats back. The seat whose turn it is has its person
 * for as long as can be, so that no bot moves when everybody goes at once, or comes back.
 */
export async function changeStandIns(host: Host, table: Table, gone: readonly Seat[]): Promise<Table> {
  const leaving = gone.filter((seat) => !table.absent.includes(seat));
  const returning = table.absent.filter((seat) => !gone.includes(seat));
  if (leaving.length + returning.length === 0) return table;
  const { toAct, players } = await latestView(host, table);
  const game = table.games.at(-1)?.id ?? '';
  const inOrder = (seats: Seat[]): string[] =>
    seats
      .filter((seat) => !players[seat]?.eliminated)
      .sort((a, b) => Number(toAct.includes(a)) - Number(toAct.includes(b)))
      .map((seat) => table.seats[seat]?.guest ?? '');

  for (const player of inOrder(returning).reverse()) {
    const takeBack = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"type":"takeBack"}',
    };
    const response = await host.handle(new Request('http://localhost', takeBack), { game, player });
    if (!response.ok) throw new Error(await response.text());
  }
  for (const player of inOrder(leaving)) {
    const result = await host.standIn(game, player);
    if (!result.ok && result.error.code === 'storage-failed') throw new Error(result.error.message);
  }
  return { ...table, absent: gone };
}

async function latestRecord(host: Host, { games }: Table): Promise<GameRecord> {
  const record = await host.record(games.at(-1)?.id ?? '');
  if (!record) throw noSuchTable();
  return record;
}
