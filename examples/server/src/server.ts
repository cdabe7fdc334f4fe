import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Redis } from 'ioredis';
import { openDiskStore } from './disk-store.js';
import { LIMITS, PULSE_MS } from './limits.js';
import { ROOM_NAME } from './matchmaking.js';
import { openRedisStore } from './redis-store.js';
import { TableRoom, type Venue } from './room.js';
import { createRoutes } from './routes.js';
import type { Settings } from './settings.js';

export interface RunningServer {
  readonly url: string;
  readonly stop: () => Promise<void>;
}

/** Colyseus keeps its matchmaker in module state, so a process runs one of these. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  const { HOST, PORT, REDIS_URL, DATA_DIR, GAME_TTL_MS, PUBLIC_ADDRESS } = settings;
  if (REDIS_URL && !PUBLIC_ADDRESS && (PORT === 0 || HOST === '0.0.0.0' || HOST === '::')) {
    throw new Error('With REDIS_URL, set PUBLIC_ADDRESS to where clients reach this process.');
  }
  await checkPort(settings);
  const host = HOST.includes(':') ? `[${HOST}]` : HOST;
  const address = PUBLIC_ADDRESS ?? (REDIS_URL && `${host}:${PORT}`);
  const store = await (REDIS_URL
    ? openRedisStore(REDIS_URL, GAME_TTL_MS)
    : openDiskStore(DATA_DIR, GAME_TTL_MS));
  const venue: Venue = { store, settings, addresses: [] };
  TableRoom.venue = venue;

  const http = createServer();
  const colyseus = new Server({
    transport: new WebSocketTransport({ server: http, maxPayload: LIMITS.messageBytes }),
    publicAddress: address,
    gracefullyShutdown: false,
    greet: false,
    ...(REDIS_URL && sharedThrough(REDIS_URL)),
  });
  colyseus.define(ROOM_NAME, TableRoom);
  // Colyseus's own matchmaking routes would let anyone open a second room for a game.
  http.removeAllListeners('request').on('request', createRoutes(venue));
  await colyseus.listen(PORT, HOST);

  const announce = async (): Promise<void> => {
    if (address) venue.addresses = await store.announce(address).catch(() => venue.addresses);
  };
  await announce();
  const announcer = setInterval(announce, PULSE_MS);
  return {
    url: `http://${host}:${(http.address() as AddressInfo).port}`,
    async stop() {
      clearInterval(announcer);
      await colyseus.gracefullyShutdown(false);
      store.close();
    },
  };
}

/** Colyseus would report a port that is taken with a stack trace. */
async function checkPort({ HOST, PORT }: Settings): Promise<void> {
  const probe = createServer().listen(PORT, HOST);
  await once(probe, 'listening').catch((error: Error) => {
    throw new Error(`${error.message}. Set PORT or HOST to another.`);
  });
  await once(probe.close(), 'close');
}

/** Colyseus catches no failure of Redis, so its commands must wait out an outage instead of failing. */
function sharedThrough(url: string): Pick<ServerOptions, 'presence' | 'driver'> {
  const options = {
    ...new Redis(url, { lazyConnect: true }).options,
    lazyConnect: false,
    maxRetriesPerRequest: null,
    retryStrategy: () => 100,
  };
  const [presence, driver] = [new RedisPresence(options), new RedisDriver(options)];
  // The store reports an outage. These connections would only repeat it, several times a second.
  for (const part of [...Object.values(presence), ...Object.values(driver)])
    if (part instanceof Redis) part.on('error', () => {});
  return { presence, driver };
}
