import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Tables } from '../src/tables/tables.js';
import { DAY, guestAt, newFolder, processFor, siteFor } from './guests.js';
import { FOLDERS, ON_DISK, playReleasedGames } from './released-games.js';

function withOldGames(DATA_DIR = newFolder()) {
  for (const folder of FOLDERS) cpSync(folder, DATA_DIR, { recursive: true });
  return { DATA_DIR };
}

const leftIn = ({ DATA_DIR }) => readdirSync(DATA_DIR).filter((name) => !name.startsWith('gringo.db'));

test('two processes that start at once take over what each release stored on disk', async () => {
  const settings = withOldGames();
  const sites = await Promise.all([processFor(settings), processFor(settings)]);
  expect([leftIn(settings), sites.map((site) => site.output()).join()]).toEqual([
    [],
    expect.not.stringContaining('Skipped'),
  ]);
  await playReleasedGames(sites[1], ON_DISK);
});

test('a crash between a game and its table loses nothing', async () => {
  const settings = withOldGames();
  const { write } = Tables.prototype;
  const crashing = vi.spyOn(Tables.prototype, 'write').mockImplementation(function (table, version) {
    return table.games.length > 0 ? Promise.reject(new Error('Crashed')) : write.call(this, table, version);
  });
  await expect(siteFor(settings)).rejects.toThrow('Crashed');
  crashing.mockRestore();
  await playReleasedGames(await siteFor(settings), ON_DISK);
});

test('an old copy that a crash has left behind does not undo later moves', async () => {
  const settings = withOldGames();
  const south = guestAt(await siteFor(settings), '708dcef520e838515ccd', '2'.repeat(32));
  await south.move({ type: 'pass' });
  const before = await south.snapshot();
  const restarted = await siteFor(withOldGames(settings.DATA_DIR));
  expect(before.view.moveCount).toBeGreaterThan(4);
  expect([await south.through(restarted).snapshot(), leftIn(settings)]).toEqual([before, []]);
});

test('a damaged game is logged and left where it is, and the others open', async () => {
  const settings = withOldGames();
  const [, sound] = ON_DISK.find(([, { meta }]) => meta.bots);
  const texts = [
    '{"format":',
    JSON.stringify({ ...sound, meta: {} }),
    JSON.stringify({ ...sound, meta: { ...sound.meta, turnTimeout: 1e15 } }),
    JSON.stringify({ ...sound, moves: [{ ...DAY, seat: 2 }] }),
  ];
  const ids = texts.map((_, index) => `${index}`.repeat(20));
  const fileOf = (id) => join(settings.DATA_DIR, id, 'claim', 'game.json');
  for (const [index, id] of ids.entries()) {
    mkdirSync(join(settings.DATA_DIR, id, 'claim'), { recursive: true });
    writeFileSync(fileOf(id), texts[index]);
  }
  writeFileSync(join(settings.DATA_DIR, 'notes.txt'), '');
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());

  const site = await siteFor(settings);
  expect(warn.mock.calls.flat()).toEqual(
    ids.map((id) => expect.stringContaining(`${id}: The game is damaged.`)),
  );
  expect([leftIn(settings), ids.map((id) => readFileSync(fileOf(id), 'utf8'))]).toEqual([
    [...ids, 'notes.txt'],
    texts,
  ]);
  await expect(guestAt(site, ids[0]).look()).rejects.toMatchObject({ status: 404 });
  expect((await guestAt(site, ON_DISK.at(-1)[0]).look()).seats.length).toBeGreaterThan(1);
});
