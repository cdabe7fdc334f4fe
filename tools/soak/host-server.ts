// One process of an app that hosts games on Postgres. Its sign-in is a header, so it is for loopback alone.
import { appendFileSync } from 'node:fs';
import { createHost, sqlStore } from '@gringo/online/server';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import pg from 'pg';

const { DATABASE_URL, ENDS_FILE, TURN_TIMEOUT, LOST_ANSWERS, PLANT } = process.env;
const pool = new pg.Pool({ connectionString: DATABASE_URL }).on('error', () => {});

async function query(sql: string, params: unknown[]): Promise<unknown[]> {
  const { rows } = await pool.query(PLANT ? sql.replace('AND version =', 'AND 0 <') : sql, params);
  if (sql.startsWith('UPDATE') && Math.random() < Number(LOST_ANSWERS))
    throw new Error("The soak has lost the store's answer.");
  return rows;
}

const host = createHost({
  store: sqlStore({ dialect: 'postgres', query }),
  turnTimeout: Number(TURN_TIMEOUT),
  onEnd: ({ game }) => ENDS_FILE && appendFileSync(ENDS_FILE, `${game}\n`),
  onError: () => {},
});

const app = new Hono()
  .post('/games', async (c) => c.text(await host.create(await c.req.json())))
  .all('/games/:game', (c) =>
    host.handle(c.req.raw, { game: c.req.param('game'), player: c.req.header('x-player') }),
  );

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(`online at http://127.0.0.1:${port}`),
);
