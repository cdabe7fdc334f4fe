import { BOT_LEVELS } from '@gringo/bots';
import type { Json, Seat } from '@gringo/core';
import { type Connection, createTable, sharedDevice, type Table } from '@gringo/headless';
import { Guide } from '../lesson/guide.js';
import type { Deal } from './deal.js';
import type { Occupant, Settings } from './options.js';

/** A table that has not started yet, and the connection of the people at the screen. */
export interface LocalGame {
  readonly deal: Deal;
  readonly table: Table;
  readonly connection: Connection;
  readonly guide?: Guide;
}

/** Seats the people and the bots at a table. */
export function openTable(
  deal: Deal,
  settings: Settings,
  hasNote: (moveCount: number) => boolean,
): LocalGame {
  const { record, seating, script } = deal;
  const { people: _, ...tableOptions } = settings;
  const bots = seating.map((occupant, seat) =>
    typeof occupant === 'string' ? BOT_LEVELS[occupant]({ seed: botSeed(settings, seat) }) : occupant,
  );
  const table = createTable({
    allowResign: true,
    announce: true,
    ...tableOptions,
    // Nothing may move for a learner, or for a seat that is to play as recorded.
    ...(script && { turnTimeout: undefined, resignAfter: undefined, autoPlay: false }),
    // A game that was put away gets a whole new turn, since nobody could move in it meanwhile.
    restore: { ...record, deadline: undefined },
    meta: withLevels(settings.meta ?? record.meta, seating),
    bots: script ? [] : bots,
    autoStart: false,
  });
  const guide = script && new Guide(table, script, bots, hasNote);
  const people = seating.flatMap((occupant, seat) => (occupant ? [] : seat));
  return { deal, table, guide, connection: guide?.connection ?? sharedDevice(table, people) };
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
