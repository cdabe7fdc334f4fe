import type { ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis, type RedisOptions } from 'ioredis';

const PING_INTERVAL = 2000;

/** A connection that owes an answer for three seconds is dropped, and another is made. */
export const RECONNECTING: RedisOptions = { socketTimeout: 3000, retryStrategy: () => 200 };

/** An idle connection owes no answer, so without pings nobody would notice that it has gone silent. */
export function keepPinging(redis: Redis): void {
  const timer = setInterval(
    () => redis.status === 'ready' && redis.ping().catch(() => {}),
    PING_INTERVAL,
  ).unref();
  redis.once('end', () => clearInterval(timer));
}

/** Lets Colyseus list its rooms in Redis, and reach the rooms of other processes through it. */
export function matchmakingThrough(url: string): Pick<ServerOptions, 'presence' | 'driver'> {
  const options = {
    ...new Redis(url, { lazyConnect: true }).options,
    ...RECONNECTING,
    lazyConnect: false,
    // Its commands wait out an outage.
    maxRetriesPerRequest: null,
  };
  const [presence, driver] = [new RedisPresence(options), new RedisDriver(options)];
  for (const part of [...Object.values(presence), ...Object.values(driver)]) {
    if (!(part instanceof Redis)) continue;
    keepPinging(part);
    neverFail(part);
  }
  return { presence, driver };
}

/**
 * Colyseus catches no failure of Redis, so a refused command would end the process. It gets `null` instead. At
 * worst a room goes unlisted and is opened again, which the claims make safe. The store reports the outage.
 */
function neverFail(redis: Redis): void {
  const sendCommand = redis.sendCommand.bind(redis);
  redis.sendCommand = (...command) => Promise.resolve(sendCommand(...command)).catch(() => null);
  redis.on('error', () => {});
}
