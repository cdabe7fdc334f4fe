import type { Settings } from '../settings.js';
import { openRedis } from './redis.js';
import { openPostgres, openSqlite } from './sql.js';
import type { Lifetimes, Storage } from './storage.js';

/** About the size of a game, so that a disk with room for less counts as full. */
const TRIAL_TEXT = ' '.repeat(8192);

/** A server that could store no move does not start. */
export async function openStorage(settings: Settings, lifetimes: Lifetimes): Promise<Storage> {
  const { REDIS_URL, DATABASE_URL, DATA_DIR = '' } = settings;
  const [place, open, address] = REDIS_URL
    ? ['Redis', openRedis, REDIS_URL]
    : DATABASE_URL
      ? ['Postgres', openPostgres, DATABASE_URL]
      : [`DATA_DIR (${DATA_DIR})`, openSqlite, DATA_DIR];
  try {
    const storage = await open(address, lifetimes);
    await tryWriting(storage);
    // The first read makes the host's table, which the site also queries by itself.
    await storage.games.read('trial');
    return storage;
  } catch (cause) {
    throw new Error(`Games cannot be stored in ${place}. ${(cause as Error).message}`, { cause });
  }
}

/** If another process wins the race for this write, then writing works too. */
export async function tryWriting({ tables }: Storage): Promise<void> {
  const version = ((await tables.read('trial'))?.version ?? 0) + 1;
  await tables.write('trial', { text: TRIAL_TEXT, version, dueAt: null, waitingFor: [], isOver: true });
}
