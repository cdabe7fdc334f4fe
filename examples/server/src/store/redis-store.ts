import { Redis } from 'ioredis';
import { SILENCE_LIMIT } from '../protocol/limits.js';
import { keepPinging, RECONNECTING } from './redis-connections.js';
import type { Store } from './store.js';

const CREATE = `
  redis.call('HSET', KEYS[1], 'claim', ARGV[1], 'serial', 0, 'game', ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[3])`;

const TAKE_OVER = `
  if redis.call('HGET', KEYS[1], 'claim') ~= ARGV[1] then return false end
  redis.call('HSET', KEYS[1], 'claim', ARGV[2], 'serial', 0)
  return redis.call('HGET', KEYS[1], 'game')`;

// The serial stops a write that was given up on, and is still in some socket's buffer, from undoing a later one.
const WRITE = `
  local claim, serial = unpack(redis.call('HMGET', KEYS[1], 'claim', 'serial'))
  if claim ~= ARGV[1] or tonumber(serial) >= tonumber(ARGV[4]) then return 0 end
  redis.call('HSET', KEYS[1], 'serial', ARGV[4], 'game', ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
  return 1`;

const ADDRESSES = 'gringo:addresses';
const CHECK = 'gringo:check';

export const keyOf = (gameId: string): string => `gringo:game:${gameId}`;

/** Keeps a game in a hash. While Redis is away, every call fails at once instead of waiting in a queue. */
export async function openRedisStore(url: string, lifetime: number): Promise<Store> {
  const redis = new Redis(url, {
    ...RECONNECTING,
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 3000,
  });
  let lastError: Error | undefined;
  redis.on('error', (error: Error) => {
    lastError = error;
  });
  await redis.connect().catch((error: Error) => {
    redis.disconnect();
    throw new Error(`Cannot reach Redis: ${(lastError ?? error).message}`);
  });
  keepPinging(redis);

  let serial = 0;
  return {
    async create(gameId, claim, text) {
      await redis.eval(CREATE, 1, keyOf(gameId), claim, text, lifetime);
    },
    claimOn: (gameId) => redis.hget(keyOf(gameId), 'claim'),
    read: (gameId) => redis.hget(keyOf(gameId), 'game'),
    takeOver: (gameId, previous, claim) =>
      redis.eval(TAKE_OVER, 1, keyOf(gameId), previous, claim) as Promise<string | null>,
    write: async (gameId, claim, text) =>
      (await redis.eval(WRITE, 1, keyOf(gameId), claim, text, lifetime, ++serial)) === 1,
    async announce(address) {
      await redis.zadd(ADDRESSES, Date.now(), address);
      await redis.zremrangebyscore(ADDRESSES, 0, Date.now() - SILENCE_LIMIT);
      return redis.zrange(ADDRESSES, 0, -1);
    },
    async check() {
      await redis.set(CHECK, '', 'PX', SILENCE_LIMIT);
    },
    close: () => redis.disconnect(),
  };
}
