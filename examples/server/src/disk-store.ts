import { access, constants, mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { GAME_ID } from './requests.js';
import type { Store } from './store.js';

const LONGEST_SWEEP_INTERVAL = 600_000;

/**
 * Keeps a game in `<folder>/<game>/<claim>/game.json`. Taking over renames the claim's folder, which only one
 * process can do, and which leaves the older claim nowhere to write.
 */
export async function openDiskStore(folder: string, lifetime: number): Promise<Store> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const fileOf = (gameId: string, claim: string): string => join(folder, gameId, claim, 'game.json');

  async function claimOn(gameId: string): Promise<string | null> {
    const entries = await unlessMissing(readdir(join(folder, gameId), { withFileTypes: true }), []);
    return entries.find((entry) => entry.isDirectory())?.name ?? null;
  }

  async function write(gameId: string, claim: string, text: string): Promise<boolean> {
    await writeFileAtomic(fileOf(gameId, claim), text);
    // A takeover during the write may have read the game before it landed.
    await access(fileOf(gameId, claim));
    return true;
  }

  async function takeOver(gameId: string, previous: string, claim: string): Promise<string> {
    await rename(join(folder, gameId, previous), join(folder, gameId, claim));
    return readFile(fileOf(gameId, claim), 'utf8');
  }

  async function sweep(): Promise<void> {
    for (const gameId of (await readdir(folder)).filter((name) => GAME_ID.test(name))) {
      const found = await unlessMissing(stat(join(folder, gameId, (await claimOn(gameId)) ?? '')), null);
      if (found && found.mtimeMs + lifetime < Date.now())
        await rm(join(folder, gameId), { recursive: true, force: true });
    }
  }

  await sweep();
  const sweeper = setInterval(() => sweep().catch(console.error), Math.min(lifetime, LONGEST_SWEEP_INTERVAL));
  return {
    claimOn,
    async create(gameId, claim, text) {
      await mkdir(join(folder, gameId, claim), { recursive: true });
      await write(gameId, claim, text);
    },
    takeOver: (gameId, previous, claim) => unlessMissing(takeOver(gameId, previous, claim), null),
    write: (gameId, claim, text) => unlessMissing(write(gameId, claim, text), false),
    announce: async () => [],
    check: () => access(folder, constants.W_OK),
    close: () => clearInterval(sweeper),
  };
}

function unlessMissing<Found, Missing>(attempt: Promise<Found>, missing: Missing): Promise<Found | Missing> {
  return attempt.catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return missing;
    throw error;
  });
}
