import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createHost } from '@gringo/online/server';
import { serve } from '@hono/node-server';
import { BotPool } from './bots/bot-pool.js';
import { createApp } from './http/app.js';
import type { Settings } from './settings.js';
import { oldGamesInFolder } from './store/old-folder.js';
import { openStorage, tryWriting } from './store/open.js';
import { goneAfter, Tables } from './tables/tables.js';
import { takeOver } from './tables/take-over.js';

const CLEANING_INTERVAL = 600_000;

export interface RunningServer {
  readonly url: string;
  readonly stop: () => Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { HOST, PORT, DATA_DIR, GAME_TTL_MS, TURN_TIMEOUT_MS, BOT_THREADS } = settings;
  const storage = await openStorage(settings, { game: GAME_TTL_MS, visit: goneAfter(settings) });
  const bots = new BotPool(BOT_THREADS);
  const report = createReport();
  const host = createHost({
    store: storage.games,
    botFor: (level) => bots.botOf(level),
    standInAfter: 2,
    spectators: true,
    review: true,
    onError: report,
  });
  const tables = new Tables(storage, host, settings);

  const heirs = { host, tables, usualTurn: TURN_TIMEOUT_MS };
  if (DATA_DIR) await takeOver(oldGamesInFolder(DATA_DIR), heirs);
  if (storage.oldGames) await takeOver(storage.oldGames(), heirs);

  const clean = async (): Promise<void> => storage.removeExpired?.(Date.now()).catch(report);
  await clean();
  const cleaner = setInterval(clean, Math.min(GAME_TTL_MS, CLEANING_INTERVAL));

  // A check is a write, so requests that arrive together share one.
  let checking: Promise<void> | undefined;
  const check = (): Promise<void> =>
    (checking ??= tryWriting(storage).finally(() => {
      checking = undefined;
    }));

  const { fetch } = createApp({ host, tables, check, report }, settings);
  const server = serve({ fetch, hostname: HOST, port: PORT }) as Server;
  await once(server, 'listening').catch((error: Error) => {
    throw new Error(`${error.message}. Set PORT or HOST to another.`);
  });
  return {
    url: `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${(server.address() as AddressInfo).port}`,
    async stop() {
      clearInterval(cleaner);
      server.close().closeAllConnections();
      await bots.close();
      await storage.close();
    },
  };
}

/** In an outage every request fails in the same way, so a message is not repeated within a second. */
function createReport(): (error: unknown) => void {
  let last = { message: '', at: 0 };
  return (error) => {
    const message = String(Object(error).cause ?? error);
    if (message === last.message && Date.now() - last.at < 1000) return;
    last = { message, at: Date.now() };
    console.error(message);
  };
}
