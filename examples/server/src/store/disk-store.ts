import { access, mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { CHECK_FILE, removeExpired, surveyFolder } from './disk-cleaning.js';
import { lockFolder } from './folder-lock.js';
import { findGameFile, GAME_FILE, type GameFile, replaceFile, unlessMissing } from './game-files.js';
import type { Store } from './store.js';

const LONGEST_CLEANING_INTERVAL = 600_000;

/** About the size of a game, so that a disk with room for less counts as full. */
const CHECK_TEXT = ' '.repeat(8192);

/**
 * Keeps a game in `<folder>/<game>/<claim>/game.json`. Taking over renames the claim's folder, which only one
 * room can do, and which leaves the older claim nowhere to write.
 */
export async function openDiskStore(folder: string, lifetime: number): Promise<Store> {
  await makeFolder(folder);
  const unlock = await lockFolder(folder);
  const unreadable = await surveyFolder(folder);
  const fileOf = (gameId: string, claim: string): string => join(folder, gameId, claim, GAME_FILE);
  const find = async (gameId: string): Promise<GameFile | null> =>
    unreadable.has(gameId) ? null : findGameFile(join(folder, gameId));

  async function read(gameId: string): Promise<string | null> {
    const file = await find(gameId);
    // If the file has gone since it was found, a takeover has moved it.
    return file && ((await unlessMissing(readFile(file.path, 'utf8'), null)) ?? read(gameId));
  }

  async function write(gameId: string, claim: string, text: string): Promise<boolean> {
    await replaceFile(fileOf(gameId, claim), text);
    // A takeover during the write may have read the game before it landed.
    await access(fileOf(gameId, claim));
    return true;
  }

  async function takeOver(gameId: string, previous: string, claim: string): Promise<string> {
    await rename(join(folder, gameId, previous), join(folder, gameId, claim));
    return readFile(fileOf(gameId, claim), 'utf8');
  }

  const clean = (): Promise<void> => removeExpired(folder, lifetime, unreadable).catch(console.error);
  await clean();
  const cleaner = setInterval(clean, Math.min(lifetime, LONGEST_CLEANING_INTERVAL));
  return {
    async create(gameId, claim, text) {
      await makeFolder(join(folder, gameId, claim));
      await write(gameId, claim, text).catch(async (error: unknown) => {
        await rm(join(folder, gameId), { recursive: true, force: true });
        throw error;
      });
    },
    claimOn: async (gameId) => (await find(gameId))?.claim ?? null,
    read,
    takeOver: (gameId, previous, claim) => unlessMissing(takeOver(gameId, previous, claim), null),
    write: (gameId, claim, text) => unlessMissing(write(gameId, claim, text), false),
    announce: async () => [],
    async check() {
      await makeFolder(folder);
      await replaceFile(join(folder, CHECK_FILE), CHECK_TEXT);
      await rm(join(folder, CHECK_FILE), { force: true });
    },
    close() {
      clearInterval(cleaner);
      unlock();
    },
  };
}

/** Games hold their seeds, so each folder that this makes, up to a removed `DATA_DIR`, is its owner's alone. */
function makeFolder(path: string): Promise<unknown> {
  return mkdir(path, { recursive: true, mode: 0o700 });
}
