import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { refusal } from '../../../packages/core/test/play.js';
import { LIMITS } from '../src/protocol/messages.js';
import {
  ask,
  createTable,
  DAY,
  guestAt,
  NEW_TABLE,
  newFolder,
  newKey,
  processFor,
  siteFor,
  skipTime,
  startGame,
  stayFor,
} from './guests.js';

const health = async ({ url }) => (await fetch(`${url}/health`)).status;

describe('seats', () => {
  test("a wrong key gets a spectator's view, and nobody moves for another seat", async () => {
    const site = await siteFor();
    const [north, south] = await startGame(site);
    await north.move({ ...DAY, face: 'night' });
    const stranger = guestAt(site, north.id);
    const seen = await stranger.snapshot();
    expect(seen.view).toMatchObject({ viewer: 'spectator', hand: null });
    expect(JSON.stringify(seen)).not.toMatch(/"night"|[0-9a-f]{32}/);
    expect(await stranger.move({ ...DAY, seat: 1 })).toEqual(refusal('wrong-seat'));
    expect(await north.move({ ...DAY, seat: 1 })).toEqual(refusal('wrong-seat'));
    expect(await south.move(DAY)).toEqual({ ok: true });
  });

  test('one spectator too many is refused until another has left, and a player still gets in', async () => {
    const site = await siteFor();
    const [north] = await startGame(site);
    const watchers = Array.from({ length: LIMITS.spectators + 1 }, () => guestAt(site, north.id));
    const late = watchers.pop();
    for (const watcher of [...watchers, ...watchers]) await watcher.send('stay');
    await expect(late.send('stay')).rejects.toMatchObject({ code: 'table-full' });
    await stayFor(6000, [north, ...watchers.slice(1)]);
    expect((await late.send('stay')).seat).toBe(null);
  });
});

test('a bad request is refused with its cause', async () => {
  const site = await siteFor();
  const { id } = await createTable(site);
  const cases = [
    ['/tables', '{', 400, /not JSON/],
    ['/tables', { ...NEW_TABLE, name: 'x'.repeat(LIMITS.nameLength + 1) }, 400, /at most 24 characters/],
    ['/tables', { ...NEW_TABLE, name: 'a\u001bb' }, 400, /control/],
    ['/tables', NEW_TABLE, 400, /32 hex digits/, '1234'],
    ['/tables', { ...NEW_TABLE, seats: 8 }, 400, /seats/],
    ['/tables', { ...NEW_TABLE, penalty: 'harsh' }, 400, /penalty/],
    ['/tables', { ...NEW_TABLE, turnTimeout: 10 }, 400, /turnTimeout/],
    ['/tables', { ...NEW_TABLE, padding: 'x'.repeat(5000) }, 400, /4096 bytes/],
    [`/tables/${id}`, { type: 'stay', padding: 'x'.repeat(5000) }, 400, /4096 bytes/],
    [`/tables/${id}`, { type: 'nonsense' }, 400, /type/],
    [`/tables/${id}`, { type: 'sit', name: 'x'.repeat(25) }, 400, /at most 24/],
    ['/tables/trial', undefined, 404, /no such table/],
    [`/tables/${'0'.repeat(20)}`, { type: 'stay' }, 404, /no such table/],
    [`/games/${id}-0`, undefined, 404, /no such game/],
    [`/games/${id}-0?record`, undefined, 404, /no such game/],
  ];
  for (const [path, body, status, cause, key = newKey()] of cases)
    await expect(ask(site.url + path, key, body)).rejects.toMatchObject({
      status,
      message: expect.stringMatching(cause),
    });
});

test('the page is served whatever range is asked for, and a wrong address leads on', async () => {
  const WEB_DIR = newFolder();
  writeFileSync(join(WEB_DIR, 'index.html'), 'the page');
  const { url } = await siteFor({ WEB_DIR });
  expect(await (await fetch(url, { headers: { range: 'bytes=5-2' } })).text()).toBe('the page');
  const moved = await fetch(`${url}/table/abc`, { redirect: 'manual' });
  expect(new URL(moved.headers.get('location'), moved.url).href).toBe(`${url}/#table=abc`);
  const missing = await fetch(`${url}/gone.js`);
  expect([missing.status, await missing.text()]).toEqual([404, expect.stringContaining('<a href="/">')]);
});

describe('the folder', () => {
  test.skipIf(process.platform === 'win32')("is its owner's alone, and holds no key", async () => {
    const DATA_DIR = join(newFolder(), 'games');
    const [north] = await startGame(await siteFor({ DATA_DIR }));
    const files = readdirSync(DATA_DIR).map((name) => join(DATA_DIR, name));
    expect([DATA_DIR, ...files].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o700, 0o600, 0o600, 0o600,
    ]);
    expect(files.map((file) => readFileSync(file, 'latin1')).join()).not.toContain(north.key);
  });

  test('keeps a table as long as its game is played, and then removes both', async () => {
    const site = await siteFor({ GAME_TTL_MS: '30000' });
    const [north, south] = await startGame(site);
    await stayFor(20_000, [north, south]);
    await north.move(DAY);
    skipTime(20_000);
    await siteFor(site.settings);
    expect((await north.look()).stage).toBe('playing');
    skipTime(11_000);
    await siteFor(site.settings);
    await expect(north.snapshot()).rejects.toMatchObject({ status: 404 });
    await expect(north.look()).rejects.toMatchObject({ status: 404 });
  });

  test.skipIf(process.platform === 'win32')('takes no move once it has been removed', async () => {
    const site = await processFor();
    const [north] = await startGame(site);
    rmSync(site.settings.DATA_DIR, { recursive: true });
    await expect(north.move(DAY)).rejects.toMatchObject({ code: 'storage-failed' });
    expect(await health(site)).toBe(503);
  });

  test.runIf(process.platform === 'linux')(
    'gives 503 while the disk is full, and loses nothing',
    async () => {
      const site = await processFor({ AWAY_MS: '600000' });
      const [north] = await startGame(site);
      const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${site.pid}`, `--fsize=${bytes}:`]);
      limitFiles(100);
      expect(await health(site)).toBe(503);
      await expect(north.move({ ...DAY, face: 'night' })).rejects.toMatchObject({ code: 'storage-failed' });
      await expect(createTable(site)).rejects.toMatchObject({ code: 'storage-failed' });
      limitFiles('unlimited');
      expect([await health(site), await north.move(DAY)]).toEqual([200, { ok: true }]);
      await site.kill();
      const { view } = await north.through(await siteFor(site.settings)).snapshot();
      expect([view.moveCount, view.hand]).toEqual([1, { day: 2, night: 1 }]);
    },
  );
});

describe('processes', () => {
  test('one that is stopped ends cleanly, and its outage costs nobody their turn', async () => {
    const first = await processFor();
    const [north, south] = await startGame(first);
    await north.move(DAY);
    expect(await first.kill('SIGTERM')).toBe(0);
    skipTime(120_000);
    const back = south.through(await siteFor(first.settings));
    await back.send('stay');
    expect((await back.snapshot()).view.moveCount).toBe(1);
    expect(await back.move(DAY)).toEqual({ ok: true });
  });

  test('wrong settings stop the start with their cause', async () => {
    const { url, settings } = await siteFor();
    const cases = [
      [{ PORT: 'eighty' }, /^PORT: /],
      [{ TRUSTED_PROXIES: 'nginx' }, /^TRUSTED_PROXIES: Give addresses/],
      [{ DATABASE_URL: 'mysql://127.0.0.1' }, /^DATABASE_URL: Give a postgres/],
      [{ DATABASE_URL: 'postgres://127.0.0.1', REDIS_URL: 'redis://127.0.0.1' }, /not both/],
      [{ DATA_DIR: join(settings.DATA_DIR, 'gringo.db') }, /^Games cannot be stored in DATA_DIR/],
    ];
    for (const [wrong, cause] of cases) await expect(siteFor(wrong)).rejects.toThrow(cause);
    await expect(processFor({ PORT: new URL(url).port })).rejects.toThrow(
      /^error: .*EADDRINUSE.* Set PORT.*\n$/,
    );
  });
});
