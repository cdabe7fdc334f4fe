import { randomBytes } from 'node:crypto';
import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../../tools/soak/processes.js';
import { launchSite } from '../../../tools/soak/site-target.js';
import { KEY_HEADER } from '../src/protocol/messages.js';
import { startServer } from '../src/server.js';
import { readSettings } from '../src/settings.js';

export const DAY = { type: 'place', face: 'day' };
export const NEW_TABLE = { name: 'North', seats: 2, level: 'easy' };

export const soon = (check) => vi.waitFor(check, { timeout: 50_000, interval: 20 });
export const newKey = () => randomBytes(16).toString('hex');

export function newFolder() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

const withStore = (settings) =>
  settings.REDIS_URL || settings.DATABASE_URL || settings.DATA_DIR
    ? settings
    : { DATA_DIR: newFolder(), ...settings };

/** A server in this process, so that `skipTime` reaches it. Its time stands still otherwise. */
export async function siteFor(settings = {}) {
  skipTime(0);
  const all = withStore(settings);
  const server = await startServer(readSettings({ PORT: '0', ...all }));
  let stopping;
  const stop = () => (stopping ??= server.stop());
  onTestFinished(stop);
  return { url: server.url, stop, settings: all };
}

/** A server in a process of its own. */
export async function processFor(settings = {}) {
  const all = withStore(settings);
  const server = await launchSite(all);
  onTestFinished(() => server.kill());
  return { ...server, url: server.found, settings: all };
}

export function skipTime(ms) {
  if (!vi.isMockFunction(Date.now)) onTestFinished(() => vi.mocked(Date.now).mockRestore());
  const now = Date.now();
  vi.spyOn(Date, 'now').mockReturnValue(now + ms);
}

/** Lets time pass while these guests' pages stay open. */
export async function stayFor(ms, guests) {
  for (let left = ms; left > 0; left -= 2000) {
    skipTime(Math.min(left, 2000));
    for (const guest of guests) await guest.send('stay');
  }
}

/** Rejects with a refusal and its status. */
export async function ask(url, key = '', body = undefined, headers = {}) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { [KEY_HEADER]: key, 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  return response.ok ? answer : Promise.reject({ status: response.status, ...answer });
}

/** One browser at one table. It is there only at the moments when it sends. */
export function guestAt(site, id, key = newKey()) {
  let game;
  const table = async (body) => {
    const lobby = await ask(`${site.url}/tables/${id}`, key, body);
    ({ game } = lobby);
    return lobby;
  };
  const gameUrl = async () => `${site.url}/games/${game ?? (await table()).game}`;
  const act = async (action) => (await ask(await gameUrl(), key, action)).result;
  return {
    id,
    key,
    gameUrl,
    through: (other) => guestAt(other, id, key),
    look: () => table(),
    send: (type, rest) => table({ type, ...rest }),
    snapshot: async () => (await ask(await gameUrl(), key)).changes[0],
    move: (move) => act({ type: 'move', move }),
    resign: () => act({ type: 'resign' }),
    review: (played) => ask(`${site.url}/games/${played}?record`, key),
  };
}

export async function createTable(site, choices = {}) {
  const key = newKey();
  return guestAt(site, (await ask(`${site.url}/tables`, key, { ...NEW_TABLE, ...choices })).id, key);
}

export async function seatTwo(site, choices = {}) {
  const north = await createTable(site, choices);
  const south = guestAt(site, north.id);
  await south.send('sit', { name: 'South' });
  return [north, south];
}

export async function startGame(site, choices = {}) {
  const [north, south] = await seatTwo(site, choices);
  await north.send('start');
  await south.send('stay');
  return [north, south];
}

export async function playToTheEnd(guests) {
  for (;;) {
    for (const guest of guests) {
      const { view } = await guest.snapshot();
      if (view.winner !== null) return view.winner;
      if (view.legalMoves.length > 0) await guest.move(view.legalMoves.at(-1));
    }
  }
}
