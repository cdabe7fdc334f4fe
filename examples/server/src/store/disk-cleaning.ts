import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseRecord, replay } from '@gringo/core';
import { GAME_ID } from '../protocol/messages.js';
import { findGameFile, GAME_FILE, unlessMissing } from './game-files.js';

export const CHECK_FILE = '.check';

/** What `replaceFile` leaves behind when the process dies during a write. */
const TEMPORARY_FILE = /^(game\.json|\.check)\.\d+$/;

/**
 * Run once, before any write: removes temporary files, and logs each entry that is no sound game.
 *
 * @returns The names of the entries that could not be read.
 */
export async function surveyFolder(folder: string): Promise<Set<string>> {
  const unreadable = new Set<string>();
  for (const name of await removeTemporaryFiles(folder)) {
    if (name === CHECK_FILE) continue;
    const problem = await problemWith(folder, name).catch((error: Error) => {
      unreadable.add(name);
      return error.message;
    });
    if (problem) console.warn(`Skipped ${join(folder, name)}: ${problem}`);
  }
  return unreadable;
}

async function problemWith(folder: string, name: string): Promise<string | undefined> {
  if (!GAME_ID.test(name)) return 'It is not a game.';
  for (const claim of await readdir(join(folder, name)))
    await removeTemporaryFiles(join(folder, name, claim));
  const file = await findGameFile(join(folder, name));
  if (!file) return `It has no ${GAME_FILE}.`;
  const parsed = parseRecord(await readFile(file.path, 'utf8'));
  const played = parsed.ok ? replay(parsed.record) : parsed;
  return played.ok ? undefined : `The game is damaged. ${played.error.message}`;
}

/** Gives the names that are left. */
async function removeTemporaryFiles(folder: string): Promise<string[]> {
  const left: string[] = [];
  for (const name of await unlessMissing(readdir(folder), [])) {
    if (TEMPORARY_FILE.test(name)) await rm(join(folder, name), { recursive: true });
    else left.push(name);
  }
  return left;
}

/** One game that cannot be removed does not keep the others. */
export async function removeExpired(
  folder: string,
  lifetime: number,
  skipped: ReadonlySet<string>,
): Promise<void> {
  for (const name of await unlessMissing(readdir(folder), [])) {
    if (!GAME_ID.test(name) || skipped.has(name)) continue;
    await removeIfExpired(join(folder, name), lifetime).catch((error: Error) =>
      console.warn(`Skipped ${join(folder, name)}: ${error.message}`),
    );
  }
}

async function removeIfExpired(gameFolder: string, lifetime: number): Promise<void> {
  const file = await findGameFile(gameFolder);
  const stats = await unlessMissing(stat(file ? dirname(file.path) : gameFolder), null);
  if (stats && stats.mtimeMs + lifetime < Date.now()) await rm(gameFolder, { recursive: true, force: true });
}
