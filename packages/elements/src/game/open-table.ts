import { BOT_LEVELS } from '@gringo/bots';
import type { GameRecord, Json, Seat } from '@gringo/core';
import { type Connection, createTable, sharedDevice, type Table } from '@gringo/headless';
import { type Occupant, type Settings, seatingOf } from './options.js';

/** A table that has not started yet, and the connection of the people at the screen. */
export interface LocalGame {
  readonly table: Table;
  readonly connection: Connection;
}

/** Seats the people and the bots at a table for this record. */
export function openTable(record: GameRecord, settings: Settings): LocalGame {
  const { people: _, ...tableOptions } = settings;
  const seating = seatingOf(settings, record);
  const bots = seating.map((occupant, seat) =>
    typeof occupant === 'string' ? BOT_LEVELS[occupant]({ seed: botSeed(settings, seat) }) : occupant,
  );
  const table = createTable({
    allowResign: true,
    announce: true,
    ...tableOptions,
    // A game that was put away gets a whole new turn, since nobody could move in it meanwhile.
    restore: { ...record, deadline: undefined },
    meta: withLevels(settings.meta ?? record.meta, seating),
    bots,
    autoStart: false,
  });
  const people = seating.flatMap((occupant, seat) => (occupant ? [] : seat));
  return { table, connection: sharedDevice(table, people) };
}

/** Bots repeat their play only if the page gave a seed. Each has its own, which is not the shuffle's. */
function botSeed({ seed }: Settings, seat: Seat): string | undefined {
  return seed === undefined ? undefined : `bot ${seat} ${seed}`;
}

/** Writes who plays into `meta.bots`, where the command and the example page read it, if there is room there. */
function withLevels(meta: Json | undefined = {}, seating: readonly Occupant[]): Json {
  const levels = seating.filter((occupant) => typeof occupant !== 'function');
  const isObject = typeof meta === 'object' && !Array.isArray(meta);
  return isObject && levels.length === seating.length ? { ...meta, bots: levels } : meta;
}
