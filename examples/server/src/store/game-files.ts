import { readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const GAME_FILE = 'game.json';

export interface GameFile {
  readonly claim: string;
  readonly path: string;
}

/** Finds `<claim>/game.json` in a game's folder. */
export async function findGameFile(gameFolder: string): Promise<GameFile | null> {
  const list = (): Promise<string[]> => unlessMissing(readdir(gameFolder), []);
  const claims = await list();
  for (const claim of claims) {
    const path = join(gameFolder, claim, GAME_FILE);
    const stats = await unlessMissing(stat(path), null);
    if (stats?.isFile()) return { claim, path };
  }
  // A takeover may have renamed the claim's folder since it was listed.
  return (await list()).join() === claims.join() ? null : findGameFile(gameFolder);
}

let writes = 0;

/**
 * Leaves either the old file or the whole new one. This does not use write-file-atomic, which takes a write that
 * a full disk has cut short for a success.
 */
export async function replaceFile(path: string, text: string): Promise<void> {
  const temporary = `${path}.${++writes}`;
  try {
    await writeFile(temporary, text, { mode: 0o600, flush: true });
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

export function unlessMissing<Found, Missing>(
  attempt: Promise<Found>,
  missing: Missing,
): Promise<Found | Missing> {
  return attempt.catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return missing;
    throw error;
  });
}
