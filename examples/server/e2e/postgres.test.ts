import { cpSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../../tools/soak/postgres.js';
import { DAY, newFolder, processFor, soon, startGame } from '../test/guests.js';
import { FOLDERS, ON_DISK, playReleasedGames } from '../test/released-games.js';

test("two processes share a new Postgres, take over a folder's games, and outlive a crash", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const settings = { DATABASE_URL: postgres.url, DATA_DIR: newFolder(), AWAY_MS: '600000' };
  for (const folder of FOLDERS) cpSync(folder, settings.DATA_DIR, { recursive: true });
  const [first, second] = await Promise.all([processFor(settings), processFor(settings)]);
  await playReleasedGames(second, ON_DISK);

  const [north, south] = await startGame(first);
  await north.move(DAY);
  const restarting = postgres.restart(2000);
  await soon(async () => expect((await fetch(`${first.url}/health`)).status).toBe(503));
  await restarting;
  await soon(async () => expect(await south.through(second).move(DAY)).toEqual({ ok: true }));
  expect((await north.snapshot()).view.moveCount).toBe(2);
  await north.send('stay');
  expect((await south.through(second).look()).seats[0].holder).toBe('present');
});
