import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { refusal } from '../../../packages/core/test/play.js';
import { scratchFolder } from '../soak/processes.js';
import { createOnlineTable, newToken } from '../src/client/index.js';
import { openDiskStore } from '../src/store/disk-store.js';
import { day, newTable, post, serverFor, startGame } from './clients.js';
import { testStore } from './store-contract.js';

function newFolder() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

// One process has the folder to itself, so its rooms share one store.
testStore(async (lifetime) => Array(2).fill(await openDiskStore(newFolder(), lifetime)));

// The two kinds of socket that a lock can be on Linux and macOS.
test.each([...new Set([process.platform, process.platform === 'linux' ? 'darwin' : process.platform])])(
  'on %s, a folder is locked until its store closes',
  async (platform) => {
    const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    onTestFinished(() => spy.mockRestore());
    const folder = newFolder();
    const first = await openDiskStore(folder, 60_000);
    await expect(openDiskStore(folder, 60_000)).rejects.toThrow(/Another server/);
    first.close();
    (await openDiskStore(folder, 60_000)).close();
  },
);

describe.runIf(process.platform === 'linux')('a server whose disk misbehaves', () => {
  /** Root may read and write anything, unless it gives that up. */
  const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
  const health = async (url) => (await fetch(`${url}/health`)).status;

  async function serverOn(DATA_DIR) {
    const server = await serverFor({ DATA_DIR }, asUser);
    onTestFinished(server.stop);
    return server;
  }

  function restrict(path, mode) {
    chmodSync(path, mode);
    onTestFinished(() => chmodSync(path, 0o700));
  }

  test('does not start on a read-only folder', async () => {
    const folder = newFolder();
    restrict(folder, 0o500);
    await expect(serverOn(folder)).rejects.toThrow(/^error: Games cannot be stored in DATA_DIR .*EACCES/);
  });

  test('answers 503 while the disk is full or read-only, and plays on afterwards', async () => {
    const folder = newFolder();
    const { url, pid } = await serverOn(folder);
    const { players } = await startGame(url);
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
    // A disk that fills up takes the first part of a write.
    limitFiles(100);
    expect([await health(url), await players[0].send(day)]).toEqual([503, refusal('storage-failed')]);
    await expect(createOnlineTable(url, newTable())).rejects.toMatchObject({ code: 'storage-failed' });
    limitFiles('unlimited');
    expect([await health(url), await players[0].send(day)]).toEqual([200, { ok: true }]);
    restrict(folder, 0o500);
    expect(await health(url)).toBe(503);
  });

  test('skips and logs what is no sound game, and removes temporary files', async () => {
    const folder = newFolder();
    const [unreadable, stray, damaged, empty] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(20));
    for (const gameId of [unreadable, damaged, empty])
      mkdirSync(join(folder, gameId, 'claim'), { recursive: true });
    const temporary = join(folder, damaged, 'claim', 'game.json.12345');
    const files = [
      temporary,
      join(folder, damaged, 'claim', 'game.json'),
      join(folder, stray),
      join(folder, 'notes.txt'),
    ];
    for (const file of files) writeFileSync(file, '{');
    restrict(join(folder, unreadable), 0);

    const { url, output } = await serverOn(folder);
    expect(output().match(/(?<=^Skipped .*\/)[\w.]+(?=: )/gm)).toEqual([
      unreadable,
      stray,
      damaged,
      empty,
      'notes.txt',
    ]);
    expect(files.map((file) => existsSync(file))).toEqual([false, true, true, true]);
    for (const gameId of [unreadable, stray, damaged, empty]) {
      const response = await post(`${url}/tables/${gameId}/join`, { token: newToken(), version: 2 });
      expect(response.status).toBe(404);
    }
    expect(await (await startGame(url)).players[0].send(day)).toEqual({ ok: true });
  });

  test("makes a removed folder again, as its owner's alone and locked", async () => {
    const folder = join(newFolder(), 'games');
    const { url } = await serverOn(folder);
    rmSync(folder, { recursive: true });
    await createOnlineTable(url, newTable());
    expect(statSync(folder).mode & 0o777).toBe(0o700);
    await expect(openDiskStore(folder, 60_000)).rejects.toThrow(/Another server/);
  });
});
