import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { guestAt, playToTheEnd } from './guests.js';

const pinned = (name) => new URL(`released/${name}`, import.meta.url);

export const FOLDERS = ['data-dir/', '6233263/data-dir/'].map(pinned);

export const HASHES = ['redis-hashes.jsonl', '6233263/redis-hashes.jsonl'].flatMap((name) =>
  readFileSync(pinned(name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

/** Each is a table's id and its record. */
export const IN_REDIS = HASHES.map(({ key, fields }) => [key.slice(-20), JSON.parse(fields.game)]);
export const ON_DISK = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('game.json'))
    .map((file) => [file.slice(0, 20), JSON.parse(readFileSync(new URL(file, folder), 'utf8'))]),
);

const KEYS = { North: '1', Юг: '2', 'Юг 🦜': '2', West: '3' };

/** Opens each table with its people's keys, plays it to its end, and finds all that was stored in the review. */
export async function playReleasedGames(site, tables) {
  expect(tables).toHaveLength(6);
  for (const [id, { options, moves, meta, resignations, standIns }] of tables) {
    const guests = options.players.flatMap(({ name }) =>
      name ? guestAt(site, id, KEYS[name].repeat(32)) : [],
    );
    const wins = meta.wins ?? options.players.map((_, seat) => Number(Boolean(resignations) && seat === 1));
    expect(await guests[1].look()).toMatchObject({
      stage: resignations ? 'over' : meta.bots ? 'playing' : 'waiting',
      gameNumber: meta.wins ? 2 : Number(meta.bots !== null),
      seat: 1,
      host: meta.host ?? 0,
      level: meta.level,
      penalty: options.rules.penalty ?? 'gringo',
      turnTimeout: meta.turnTimeout ?? 60_000,
      seats: options.players.map(({ name = null, continent }, seat) => ({
        name,
        continent,
        wins: wins[seat],
      })),
    });
    for (const guest of guests) await guest.send('start');
    await playToTheEnd(guests);
    const record = await guests[0].review((await guests[0].look()).played[0].id);
    expect(record.options.rules).toEqual(options.rules);
    if (!meta.bots) continue;
    expect(record.options).toMatchObject(options);
    expect([
      record.moves.slice(0, moves.length),
      record.resignations,
      record.standIns,
      record.timeouts,
    ]).toEqual([moves, resignations, standIns, undefined]);
  }
}
