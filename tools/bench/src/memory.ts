import { setTimeout as sleep } from 'node:timers/promises';
import type { GameRecord } from '@gringo/core';
import { createTable, type Listener, type Table } from '@gringo/headless';
import { SEATS } from './engines.js';

const TABLES = 10_000;

async function heapUsed(): Promise<number> {
  await sleep(10);
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** Half-way through a game, with the turn clock running and a subscriber at each seat. */
function midGame({ options, moves }: GameRecord, read: Listener): Table {
  const table = createTable({ ...options, turnTimeout: 3_600_000 });
  for (const seat of SEATS) table.seat(seat).subscribe(read);
  for (const move of moves.slice(0, moves.length / 2)) void table.seat(move.seat).send(move);
  return table;
}

/** Bytes for each table while it lives, and bytes left over once it is closed and let go. */
export async function tableMemory(
  records: readonly GameRecord[],
  read: Listener,
): Promise<{ live: number; closed: number }> {
  const before = await heapUsed();
  const tables = Array.from({ length: TABLES }, (_, index) =>
    midGame(records[index % records.length] as GameRecord, read),
  );
  const live = await heapUsed();
  closeAll(tables);
  return { live: (live - before) / TABLES, closed: ((await heapUsed()) - before) / TABLES };
}

function closeAll(tables: Table[]): void {
  for (const table of tables.splice(0)) table.close();
}
