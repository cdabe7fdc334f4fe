import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { Matchmaking } from './matchmaking.js';
import type { Refusal } from './messages.js';
import { servePage } from './page.js';
import { Refused } from './refused.js';
import { GAME_ID, guestSchema, newTableSchema, readBody } from './requests.js';
import type { Venue } from './room.js';

const STATUS: Readonly<Record<Refusal['code'], number>> = {
  'bad-request': 400,
  'table-not-found': 404,
  'server-full': 503,
  'table-full': 503,
  'storage-failed': 503,
};

export function createRoutes(venue: Venue): RequestListener {
  const matchmaking = new Matchmaking(venue);
  const { WEB_DIR } = venue.settings;
  const page = WEB_DIR ? servePage(WEB_DIR) : undefined;

  function route(request: IncomingMessage): Promise<unknown> | undefined {
    const [path = ''] = (request.url ?? '').split('?');
    if (path === '/health') return health();
    if (request.method !== 'POST') return undefined;
    if (path === '/tables')
      return readBody(request, newTableSchema).then((table) => matchmaking.create(table));
    const gameId = /^\/tables\/([^/]*)\/join$/.exec(path)?.[1];
    return gameId === undefined ? undefined : join(gameId, request);
  }

  async function health(): Promise<unknown> {
    await venue.store.check();
    return { ok: true, tables: matchMaker.stats.local.roomCount, clients: matchMaker.stats.local.ccu };
  }

  async function join(gameId: string, request: IncomingMessage): Promise<unknown> {
    if (!GAME_ID.test(gameId))
      throw new Refused('table-not-found', 'There is no such table. Check the link.');
    return matchmaking.join(gameId, await readBody(request, guestSchema));
  }

  return (request, response) => {
    const answer = route(request);
    if (answer)
      answer.then(
        (body) => reply(response, 200, body),
        (error: unknown) => refuse(response, error),
      );
    else if (page) page(request, response);
    else response.writeHead(404).end();
  };
}

function refuse(response: ServerResponse, error: unknown): void {
  if (!(error instanceof Refused)) console.error(String(error));
  const { code, message }: Refusal =
    error instanceof Refused
      ? error
      : { code: 'storage-failed', message: 'The server cannot reach its games now. Try again.' };
  // The body may be unread, so the connection cannot be used again.
  response.setHeader('connection', 'close');
  reply(response, STATUS[code], { code, message });
}

/** Any origin may ask: a page from one process turns to another when it dies, and no cookie is involved. */
function reply(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json', 'access-control-allow-origin': '*' });
  response.end(JSON.stringify(body));
}
