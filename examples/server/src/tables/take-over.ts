// Earlier servers kept one record for each link, with the seating in its `meta`. Each becomes a table and a game.
import { botLevelsOf } from '@gringo/bots';
import { type GameRecord, parseRecord, replay } from '@gringo/core';
import type { Host } from '@gringo/online/server';
import { z } from 'zod';
import { LIMITS } from '../protocol/messages.js';
import type { OldGame } from '../store/storage.js';
import { playersOf } from './games.js';
import { emptyTable, type Table, withDeal } from './table.js';
import type { Tables } from './tables.js';

const metaSchema = z.object({
  keys: z.array(z.hash('sha256').nullable()),
  level: z.enum(['easy', 'normal', 'hard']),
  /** `null` in the waiting room. */
  bots: z.array(z.unknown()).nullable(),
  host: z.int().default(0),
  turnTimeout: z.int().positive().max(LIMITS.longestTurn).optional(),
  /** The games won before this one. */
  wins: z.array(z.int()).default([]),
});

/**
 * The game is written first, then its table, and only then is the old copy removed. Each step may be done twice, so
 * neither a crash nor a second process loses anything.
 */
export async function takeOver(
  oldGames: AsyncIterable<OldGame>,
  { host, tables, usualTurn }: { readonly host: Host; readonly tables: Tables; readonly usualTurn: number },
): Promise<void> {
  for await (const { id, place, read, remove } of oldGames) {
    const skip = (error: Error): undefined => void console.warn(`Skipped ${place}: ${error.message}`);
    const found = await read()
      .then((text) => (text === undefined ? undefined : convert(id, text, usualTurn)))
      .catch(skip);
    if (!found) continue;
    const { table, restore } = found;
    const game = table.games[0]?.id;
    if (game) {
      const bots = table.seats.map(({ guest }) => (guest ? null : table.level));
      await host.create({ id: game, restore, bots, turnTimeout: table.turnTimeout }).catch(async (error) => {
        if (!(await host.record(game))) throw error;
      });
    }
    await tables.write(table, 1);
    await remove().catch((error: Error) =>
      console.warn(`Remove ${place}, which is taken over: ${error.message}`),
    );
  }
}

function convert(id: string, text: string, usualTurn: number): { table: Table; restore: GameRecord } {
  const parsed = parseRecord(text);
  if (!parsed.ok) throw new Error(`The game is damaged. ${parsed.error.message}`);
  const played = replay(parsed.record);
  if (!played.ok) throw new Error(`The game is damaged. ${played.error.message}`);
  const { options } = played.state;
  const { meta, deadline: _, ...record } = parsed.record;
  const { data } = metaSchema.safeParse(meta);
  const people = data?.keys.filter(Boolean) ?? [];
  const isSound =
    data?.keys.length === options.players.length &&
    new Set(people).size === people.length &&
    (data.bots === null || botLevelsOf(parsed.record));
  if (!isSound) throw new Error('The game is damaged. It has no seating.');

  const { keys, level, bots, host, turnTimeout = usualTurn, wins } = data;
  const seats = options.players.map(({ continent, name }, seat) => ({
    continent,
    name,
    guest: keys[seat] ?? null,
    wins: wins[seat] ?? 0,
  }));
  const choices = { level, penalty: options.rules.penalty ?? 'gringo', turnTimeout };
  const gameNumber = wins.reduce((sum, count) => sum + count, 0);
  const waiting = { ...emptyTable(id, seats, choices, Date.now()), host, gameNumber };
  const table = bots ? withDeal(waiting, `${id}-0`, Date.now()) : waiting;
  return { table, restore: { ...record, options: { ...options, players: playersOf(table) } } };
}
