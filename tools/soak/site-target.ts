import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Command,
  KEY_HEADER,
  type Lobby,
  type NewTable,
  STAY_MS,
} from '../../examples/server/src/protocol/messages.js';
import { launchServer, type Process, scratchFolder } from './processes.js';
import { startRedis } from './redis.js';
import type { Place, Target, TargetOptions } from './target.js';

export function launchSite(settings: Readonly<Record<string, string>>): Promise<Process> {
  return launchServer('examples/server/src/main.ts', { PORT: '0', ...settings });
}

export interface SiteTable {
  readonly game: string;
  readonly places: readonly Place[];
  /** Has each person tell the site that they are there, as their page would, until the signal aborts. */
  readonly stay: (urlOf: () => string, signal: AbortSignal) => void;
}

/** Seats people at a new table of four, and starts its game. */
export async function startSiteTable(
  url: string,
  people: number,
  choices: Omit<NewTable, 'name' | 'seats'>,
): Promise<SiteTable> {
  const guests = Array.from({ length: people }, () => ({ [KEY_HEADER]: randomBytes(16).toString('hex') }));
  const [creator = {}, ...others] = guests;
  const { id } = await post(`${url}/tables`, creator, { name: '', seats: 4, ...choices });
  for (const guest of others) await post(`${url}/tables/${id}`, guest, { type: 'sit', name: '' });
  const game = String((await post(`${url}/tables/${id}`, creator, { type: 'start' })).game);
  return {
    game,
    places: guests.map((headers) => ({ path: `/games/${game}`, headers })),
    stay(urlOf, signal) {
      const keepSaying = async (guest: Record<string, string>): Promise<void> => {
        for (await sleep(STAY_MS * Math.random()); !signal.aborted; await sleep(STAY_MS))
          await post(`${urlOf()}/tables/${id}`, guest, { type: 'stay' }).catch(() => {});
      };
      for (const guest of guests) void keepSaying(guest);
    },
  };
}

/** The games site, on SQLite or on Redis. A stand-in who comes because of a fault counts as a lost turn. */
export async function siteOn(store: 'sqlite' | 'redis', { turnTimeout }: TargetOptions): Promise<Target> {
  const folder = scratchFolder();
  const redis = store === 'redis' ? await startRedis() : undefined;
  const settings: Record<string, string> = redis ? { REDIS_URL: redis.url } : { DATA_DIR: folder.path };
  const places = new Map<string, readonly Place[]>();
  const staying = new AbortController();
  let urls: string[] = [];
  const anyUrl = (): string => urls[Math.floor(Math.random() * urls.length)] ?? '';
  return {
    async startServer() {
      const server = await launchSite(settings);
      urls.push(server.found);
      const kill: Process['kill'] = (signal) => {
        urls = urls.filter((url) => url !== server.found);
        return server.kill(signal);
      };
      return { ...server, kill };
    },
    async createGame(url) {
      const table = await startSiteTable(url, 4, { level: 'normal', turnTimeout });
      table.stay(anyUrl, staying.signal);
      places.set(table.game, table.places);
      return table;
    },
    restartStore: redis?.restart,
    async record(game) {
      staying.abort();
      const reviews = await Promise.all(
        (places.get(game) ?? []).map(async ({ path, headers }) =>
          (await fetch(`${anyUrl()}${path}?record`, { headers })).json(),
        ),
      );
      if (!reviews[0]?.options) return undefined;
      // A review holds only the asker's id, and the audit needs each seat's.
      const players = reviews.map(({ options }, seat) => options.players[seat]);
      return { ...reviews[0], options: { ...reviews[0].options, players } };
    },
    async stop() {
      await redis?.stop();
      folder.remove();
    },
  };
}

async function post(url: string, headers: Record<string, string>, body: NewTable | Command): Promise<Lobby> {
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
