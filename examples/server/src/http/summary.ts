import { viewFor } from '@gringo/core';
import type { TableSummary } from '../protocol/messages.js';
import { Refused } from '../protocol/refused.js';
import type { ServerContext } from '../room/context.js';
import { choicesOf, keyOf, readOnlineRecord, seatOf } from '../seating/online-record.js';

export const noSuchTable = (): Refused =>
  new Refused('table-not-found', 'There is no such table. It may have expired.');

export const damagedGame = (): Refused => new Refused('table-not-found', 'The stored game is damaged.');

/** Reads the store and opens no room, so looking at a table neither takes a seat nor starts its clock. */
export async function summarise(
  { store, settings }: ServerContext,
  gameId: string,
  token?: string,
): Promise<TableSummary> {
  const text = await store.read(gameId);
  if (text === null) throw noSuchTable();
  const read = readOnlineRecord(text);
  if ('damage' in read) {
    console.error(`Game ${gameId} is damaged. ${read.damage}`);
    throw damagedGame();
  }
  const { record, state } = read;
  const { keys, bots } = record.meta;
  const stageOnceStarted = viewFor(state, 'spectator').winner === null ? 'playing' : 'over';
  return {
    ...choicesOf(record, settings.TURN_TIMEOUT_MS),
    stage: bots ? stageOnceStarted : 'waiting',
    seat: token ? seatOf(record, keyOf(token)) : null,
    seats: record.options.players.map(({ continent, name = null }, seat) => ({
      continent,
      name,
      holder: keys[seat] ? 'person' : bots ? 'bot' : 'free',
    })),
  };
}
