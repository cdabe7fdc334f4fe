import { Redis } from 'ioredis';
import { redisStore, redisWatch } from './redis-store.js';
import type { Lifetimes, OldGame, Storage } from './storage.js';

const [GAMES, TABLES, VISITS, OLD_GAMES] = [
  'gringo:games:',
  'gringo:tables:',
  'gringo:visits:',
  'gringo:game:',
];

/** With any other value, Redis can lose a write that it has acknowledged. */
const DURABLE = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' };

export async function openRedis(url: string, lifetimes: Lifetimes): Promise<Storage> {
  const redis = await connect(url);
  await checkDurability(redis);
  const listener = await connect(url);
  return {
    games: { ...redisStore(redis, GAMES, lifetimes.game), watch: redisWatch(listener, GAMES) },
    tables: redisStore(redis, TABLES, lifetimes.game),
    async isOver(game) {
      const isOver = await redis.hget(GAMES + game, 'isOver');
      return isOver === null ? undefined : isOver === '1';
    },
    noteVisit: (table, guest, now) =>
      Promise.all([
        redis.zadd(VISITS + table, now, guest),
        redis.zremrangebyscore(VISITS + table, 0, now - lifetimes.visit),
        redis.pexpire(VISITS + table, lifetimes.visit),
      ]),
    async visits(table) {
      const flat = await redis.zrange(VISITS + table, 0, -1, 'WITHSCORES');
      return new Map(flat.flatMap((guest, at) => (at % 2 ? [] : [[guest, Number(flat[at + 1])] as const])));
    },
    oldGames: () => oldGamesIn(redis),
    close() {
      for (const connection of [redis, listener]) connection.disconnect();
    },
  };
}

/** While Redis is away, every call fails at once. A connection that owes an answer for 3 s is replaced. */
async function connect(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    enableAutoPipelining: true,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    maxRetriesPerRequest: 0,
    socketTimeout: 3000,
    retryStrategy: () => 200,
  });
  let lastError: Error | undefined;
  redis.on('error', (error: Error) => {
    lastError = error;
  });
  await redis.connect().catch((error: Error) => {
    throw new Error(`Cannot reach Redis: ${(lastError ?? error).message}`);
  });
  // An idle connection owes no answer, so without pings nobody would notice that it has gone silent.
  setInterval(() => redis.ping().catch(() => {}), 2000).unref();
  return redis;
}

async function checkDurability(redis: Redis): Promise<void> {
  const wrong: string[] = [];
  for (const [name, needed] of Object.entries(DURABLE)) {
    const [, value] = (await redis.config('GET', name).catch((error: Error) => {
      throw new Error(`CONFIG GET must be allowed, to see that Redis loses no write. ${error.message}`);
    })) as string[];
    if (value !== needed) wrong.push(`"${name} ${needed}" (it is ${value})`);
  }
  if (wrong.length > 0) throw new Error(`This Redis can lose them. Set ${wrong.join(' and ')}.`);
}

async function* oldGamesIn(redis: Redis): AsyncIterable<OldGame> {
  for await (const keys of redis.scanStream({ match: `${OLD_GAMES}*`, count: 1000 })) {
    for (const key of keys as string[]) {
      const read = async (): Promise<string | undefined> => (await redis.hget(key, 'game')) ?? undefined;
      yield { id: key.slice(OLD_GAMES.length), place: key, read, remove: () => redis.del(key) };
    }
  }
}
