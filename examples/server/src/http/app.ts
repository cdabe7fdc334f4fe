import { randomBytes } from 'node:crypto';
import type { Host } from '@gringo/online/server';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LIMITS, Refusal, STATUS } from '../protocol/messages.js';
import type { Settings } from '../settings.js';
import { tableIdOf } from '../tables/games.js';
import type { Tables } from '../tables/tables.js';
import { Capacity } from './capacity.js';
import { commandSchema, guestOf, newTableSchema, readBody } from './requests.js';

export interface Site {
  readonly host: Host;
  readonly tables: Tables;
  /** Rejects while nothing can be stored. */
  readonly check: () => Promise<void>;
  readonly report: (error: unknown) => void;
}

const NO_SUCH_PAGE =
  '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Gringo</title>' +
  '<p>There is no such page. <a href="/">Go to the games</a>.';

export function createApp(
  { host, tables, check, report }: Site,
  settings: Settings,
): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  const capacity = new Capacity(settings);

  app.all('/games/:game', async (c) => {
    const [game, player] = [c.req.param('game'), guestOf(c.req)];
    if (new URL(c.req.url).searchParams.has('record') && c.req.method !== 'POST') {
      // A finished game shows every bluff, so it is for those who played it.
      const players = (await host.record(game))?.options.players;
      if (Array.isArray(players) && !players.some(({ id }) => id === player))
        return c.json({ code: 'forbidden', message: 'Only its players may review a game.' }, 403);
    } else capacity.admit(tableIdOf(game), c.env.incoming);
    return host.handle(c.req.raw, { game, player });
  });

  app.use('/tables/*', bodyLimit({ maxSize: LIMITS.bodyBytes, onError: refuseLargeBody }), (c, next) => {
    c.header('cache-control', 'no-store');
    return next();
  });
  app.post('/tables', async (c) => {
    const [guest, wanted] = [guestOf(c.req), await readBody(c.req, newTableSchema)];
    const id = randomBytes(10).toString('hex');
    capacity.admit(id, c.env.incoming);
    return c.json(await tables.create(id, guest, wanted));
  });
  app.get('/tables/:id', async (c) => c.json(await tables.look(c.req.param('id'), guestOf(c.req))));
  app.post('/tables/:id', async (c) => {
    const [id, guest, command] = [c.req.param('id'), guestOf(c.req), await readBody(c.req, commandSchema)];
    capacity.admit(id, c.env.incoming);
    return c.json(await tables.visit(id, guest, command));
  });

  app.get('/health', async (c) => {
    await check();
    return c.json({ ok: true, tables: capacity.count() });
  });
  app.get('/table/:id', (c) => c.redirect(`../#table=${encodeURIComponent(c.req.param('id'))}`));
  if (settings.WEB_DIR) {
    app.get('*', (c, next) => {
      // The page names its scripts by their hashes, so an old copy of it would ask for some that are gone.
      if (c.req.path === '/') c.header('cache-control', 'no-cache');
      // The page needs no ranges, and one that runs backwards would fail.
      c.req.raw.headers.delete('range');
      return next();
    });
    app.get('*', serveStatic({ root: settings.WEB_DIR }));
  }
  app.notFound((c) => c.html(NO_SUCH_PAGE, 404));
  app.onError((error, c) => {
    if (error instanceof Refusal)
      return c.json({ code: error.code, message: error.message }, STATUS[error.code]);
    report(error);
    return c.json(
      { code: 'storage-failed', message: 'The server cannot reach its games now. Try again.' },
      503,
    );
  });
  return app;
}

function refuseLargeBody(): never {
  throw new Refusal('bad-request', `A request has at most ${LIMITS.bodyBytes} bytes.`);
}
