import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { GAME_ID, type Refusal } from '../protocol/messages.js';
import { Refused } from '../protocol/refused.js';
import type { ServerContext } from '../room/context.js';
import { join } from './join.js';
import { Matchmaking } from './matchmaking.js';
import { servePage } from './page.js';
import { newTableSchema, readBody, summarySchema } from './requests.js';
import { summarise } from './summary.js';

const STATUS: Readonly<Record<Refusal['code'], number>> = {
  'bad-request': 400,
  'table-not-found': 404,
  'too-many-tables': 429,
  'server-full': 503,
  'table-full': 503,
  'storage-failed': 503,
};

export function createRoutes(context: ServerContext): RequestListener {
  const matchmaking = new Matchmaking(context);
  const { WEB_DIR } = context.settings;
  const page = WEB_DIR ? servePage(WEB_DIR) : undefined;
  let storeCheck: Promise<void> | undefined;

  function route(request: IncomingMessage): Promise<unknown> | undefined {
    const [path = ''] = (request.url ?? '').split('?');
    if (path === '/health') return health();
    if (request.method !== 'POST') return undefined;
    if (path === '/tables')
      return readBody(request, newTableSchema).then((table) => matchmaking.create(table, request));
    const [, gameId, action] = /^\/tables\/([^/]*)\/(join|summary)$/.exec(path) ?? [];
    if (gameId === undefined) return undefined;
    if (!GAME_ID.test(gameId))
      return Promise.reject(new Refused('table-not-found', 'There is no such table. Check the link.'));
    if (action === 'join') return join(context, matchmaking, gameId, request);
    return readBody(request, summarySchema).then(({ token }) => summarise(context, gameId, token));
  }

  /** A check is a write, so requests that arrive together share one. */
  async function health(): Promise<unknown> {
    storeCheck ??= context.store.check().finally(() => {
      storeCheck = undefined;
    });
    await storeCheck;
    return { ok: true, tables: matchMaker.stats.local.roomCount, clients: matchMaker.stats.local.ccu };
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
