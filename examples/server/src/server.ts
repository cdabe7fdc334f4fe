import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { BotPool } from './bots/bot-pool.js';
import { createRoutes } from './http/routes.js';
import { HEARTBEAT_MS, LIMITS } from './protocol/limits.js';
import type { ServerContext } from './room/context.js';
import { ROOM_NAME, TableRoom } from './room/room.js';
import type { Settings } from './settings.js';
import { openDiskStore } from './store/disk-store.js';
import { matchmakingThrough } from './store/redis-connections.js';
import { openRedisStore } from './store/redis-store.js';
import type { Store } from './store/store.js';

export interface RunningServer {
  readonly url: string;
  readonly stop: () => Promise<void>;
}

/** Colyseus keeps its matchmaker in module state, so a process runs one of these. */
export async function startServer(settings: Settings): Promise<RunningServer> {
  const { HOST, PORT, REDIS_URL, PUBLIC_ADDRESS, BOT_THREADS } = settings;
  if (REDIS_URL && !PUBLIC_ADDRESS && (PORT === 0 || HOST === '0.0.0.0' || HOST === '::')) {
    throw new Error('With REDIS_URL, set PUBLIC_ADDRESS to where clients reach this process.');
  }
  await checkPort(settings);
  const host = HOST.includes(':') ? `[${HOST}]` : HOST;
  const address = PUBLIC_ADDRESS ?? (REDIS_URL && `${host}:${PORT}`);
  const store = await openStore(settings);
  const context: ServerContext = { store, settings, bots: new BotPool(BOT_THREADS), addresses: [] };

  const http = createServer();
  const colyseus = new Server({
    transport: new WebSocketTransport({ server: http, maxPayload: LIMITS.messageBytes }),
    publicAddress: address,
    gracefullyShutdown: false,
    greet: false,
    ...(REDIS_URL && matchmakingThrough(REDIS_URL)),
  });
  colyseus.define(ROOM_NAME, TableRoom);
  // Colyseus's own matchmaking routes would let anyone open a second room for a game.
  http.removeAllListeners('request').on('request', createRoutes(context));
  await colyseus.listen(PORT, HOST);

  async function announce(): Promise<void> {
    if (!address) return;
    const live = await store.announce(address).catch(() => context.addresses);
    const others = live.filter((each) => each !== address);
    context.addresses = others.length > 0 ? [...others, address] : [];
  }
  await announce();
  const announcer = setInterval(announce, HEARTBEAT_MS);
  return {
    url: `http://${host}:${(http.address() as AddressInfo).port}`,
    async stop() {
      clearInterval(announcer);
      await colyseus.gracefullyShutdown(false);
      await context.bots.close();
      store.close();
    },
  };
}

/** A server that could store no move does not start. */
async function openStore({ REDIS_URL, DATA_DIR, GAME_TTL_MS }: Settings): Promise<Store> {
  let store: Store | undefined;
  try {
    store = await (REDIS_URL ? openRedisStore(REDIS_URL, GAME_TTL_MS) : openDiskStore(DATA_DIR, GAME_TTL_MS));
    await store.check();
    return store;
  } catch (cause) {
    store?.close();
    const place = REDIS_URL ? 'Redis' : `DATA_DIR (${DATA_DIR})`;
    throw new Error(`Games cannot be stored in ${place}. ${(cause as Error).message}`, { cause });
  }
}

/** Colyseus would report a port that is taken with a stack trace. */
async function checkPort({ HOST, PORT }: Settings): Promise<void> {
  const probe = createServer().listen(PORT, HOST);
  await once(probe, 'listening').catch((error: Error) => {
    throw new Error(`${error.message}. Set PORT or HOST to another.`);
  });
  await once(probe.close(), 'close');
}
