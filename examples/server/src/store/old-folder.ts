import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { TABLE_ID } from '../protocol/messages.js';
import type { OldGame } from './storage.js';

/** Earlier servers kept a game in `<folder>/<id>/<a random name>/game.json`. */
export async function* oldGamesInFolder(folder: string): AsyncIterable<OldGame> {
  for (const id of (await readdir(folder).catch(unlessMissing)) ?? []) {
    if (!TABLE_ID.test(id)) continue;
    const place = join(folder, id);
    const read = async (): Promise<string | undefined> => {
      const files = await readdir(place, { recursive: true });
      const file = files.find((name) => name.endsWith('game.json'));
      return file && readFile(join(place, file), 'utf8');
    };
    yield {
      id,
      place,
      read: () => read().catch(unlessMissing),
      remove: () => rm(place, { recursive: true, force: true }),
    };
  }
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
