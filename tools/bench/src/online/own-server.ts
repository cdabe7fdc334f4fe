// `gringo/server` in Hono, in memory or on Postgres. Its sign-in is a header, so it is for loopback alone.
import { createHost, memoryStore, sqlStore } from '@gringo/online/server';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import pg from 'pg';

const pool = process.env.DATABASE_URL && new pg.Pool({ connectionString: process.env.DATABASE_URL });
const host = createHost({
  store: pool
    ? sqlStore({ dialect: 'postgres', query: async (sql, params) => (await pool.query(sql, params)).rows })
    : memoryStore(),
});

const app = new Hono()
  .get('/cpu', (c) => c.json(process.cpuUsage()))
  .post('/games', async (c) => c.text(await host.create(await c.req.json())))
  .all('/games/:game', (c) =>
    host.handle(c.req.raw, { game: c.req.param('game'), player: c.req.header('x-player') }),
  );

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(`online at http://127.0.0.1:${port}`),
);
