import { join } from 'node:path';
import { createHost, sqlStore } from '@gringo/online/server';
import { serve } from '@hono/node-server';
import Database from 'libsql';
import pg from 'pg';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres } from '../../../tools/soak/postgres.js';
import { scratchFolder } from '../../../tools/soak/processes.js';
import { DAY, openSite, playToTheEnd, until } from '../test/site.js';
import { addressOf, blockIn, expectWholeGame, importSample, TWO_PEOPLE } from './manual.js';

const postgres = await startPostgres();
const folder = scratchFolder();
const poolAt = (url) => new pg.Pool({ connectionString: url }).on('error', () => {});
const queryOf = (pool) => async (sql, params) => (await pool.query(sql, params)).rows;
const pool = poolAt(postgres.url);
const sqlite = new Database(join(folder.path, 'games.db'));
afterAll(async () => {
  await pool.end();
  await postgres.stop();
  folder.remove();
});

const row = (version, more) => ({
  text: `v${version}`,
  version,
  dueAt: null,
  waitingFor: [],
  isOver: false,
  ...more,
});
let tables = 0;

describe.each([
  ['postgres', queryOf(pool)],
  ['sqlite', (sql, params) => sqlite.prepare(sql).all(params)],
])('%s', (dialect, run) => {
  function open() {
    const [table, query] = [`games_${++tables}`, vi.fn(run)];
    return { table, query, another: () => sqlStore({ dialect, query, table }) };
  }

  test('of ten stores that make the table and write at once, one wins each version', async () => {
    const stores = Array.from({ length: 10 }, open().another);
    for (const version of [1, 2]) {
      const made = await Promise.all(
        stores.map((store, at) => store.write('a', row(version, { text: `${at}` }))),
      );
      expect(made.filter(Boolean)).toHaveLength(1);
      expect(await stores[0].read('a')).toEqual({ text: `${made.indexOf(true)}`, version });
    }
    expect([await stores[0].write('a', row(4)), await stores[0].write('b', row(2))]).toEqual([false, false]);
    expect(await stores[0].read('b')).toBeUndefined();
  });

  test("works on the manual's table, and finds what is due", async () => {
    const { another, table } = open();
    await run(blockIn('sql').replace('gringo_games', table), []);
    const [store, now] = [another(), Date.now()];
    await store.write('due', row(1, { dueAt: now, waitingFor: ['u0'] }));
    await store.write('later', row(1, { dueAt: now + 1 }));
    await store.write('over', row(1, { isOver: true }));
    expect(await store.due(now + 0.5)).toEqual(['due']);
    const sql = `SELECT id, version, record, waiting_for FROM ${table} WHERE NOT is_over AND due_at = ${now} AND updated_at >= ${now}`;
    expect(await run(sql, [])).toEqual([{ id: 'due', version: 1, record: 'v1', waiting_for: '["u0"]' }]);
  });

  test('watches all its games with one query, and none after the last has gone', async () => {
    const { another, query } = open();
    const [store, changed] = [another(), []];
    const games = Array.from({ length: 150 }, (_, index) => `game ${index}`);
    for (const game of games) await store.write(game, row(1));
    const stops = games.map((game) => store.watch(game, () => changed.push(game)));
    await another().write('game 7', row(2));
    query.mockClear();
    await until(() => expect(changed).toEqual(['game 7']));
    for (const stop of stops) stop();
    await new Promise((resolve) => setTimeout(resolve, 500));
    expect(query.mock.calls.length).toBeLessThanOrEqual(1);
  });

  test("a game's and a player's id stay parameters", async () => {
    const { another, query, table } = open();
    const id = `x'; DROP TABLE ${table}; -- $1 ? "\\ 🦜`;
    const create = { id, players: [{ id }, { id: 'u1' }] };
    const site = await openSite({ store: another(), create });
    const rival = await site.join('u1', { fetch: site.fetchAs('u1', site.another({ store: another() })) });
    expect(await site.move(id, DAY)).toEqual({ ok: true });
    await until(() => expect(rival.told).toHaveLength(1));
    expect(query.mock.calls.filter(([sql]) => sql.includes('DROP'))).toEqual([]);
    expect(site.errors).toEqual([]);
  });
});

test('a role that may not create uses the table that is there', async () => {
  await sqlStore({ dialect: 'postgres', query: queryOf(pool), table: 'granted' }).write('a', row(1));
  await pool.query('CREATE ROLE app LOGIN; GRANT SELECT, INSERT, UPDATE ON granted TO app');
  const limited = poolAt(postgres.url.replace('gringo@', 'app@'));
  onTestFinished(() => limited.end());
  const storeIn = (table) => sqlStore({ dialect: 'postgres', query: queryOf(limited), table });
  expect(await storeIn('granted').write('a', row(2))).toBe(true);
  await expect(storeIn('missing').read('a')).rejects.toThrow('permission denied');
});

describe("the manual's", () => {
  test('Hono app plays a game on two hosts and one Postgres', async () => {
    vi.stubEnv('DATABASE_URL', postgres.url);
    const apps = [await importSample('new Hono'), await importSample('new Hono')];
    const origins = await Promise.all(
      apps.map(({ app }) => addressOf(serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }))),
    );
    const [{ host, invite }] = apps;
    await expectWholeGame(host, await invite('u0', 'u1'), ...origins);
  });

  test('SQLite store plays a game through two connections to one file', async () => {
    vi.stubEnv('DATABASE_FILE', join(folder.path, 'manual.db'));
    const [one, other] = [await importSample('libsql'), await importSample('libsql')];
    const site = await openSite({ store: one.store, create: TWO_PEOPLE });
    const rival = await site.join('u1', { fetch: site.fetchAs('u1', site.another({ store: other.store })) });
    await Promise.all([await site.join('u0'), rival].map(playToTheEnd));
    expect(rival.told).toHaveLength((await site.record()).moves.length);
    expect(site.errors).toEqual([]);
  });

  test('reminder goes to someone who is away, and spares someone who has moved', async () => {
    const [jobs, mail] = [[], vi.fn()];
    const store = sqlStore({ dialect: 'postgres', query: queryOf(pool) });
    const remindAfter = (_, ...job) => jobs.push(job);
    const sample = await importSample('remindAfter', { store, pool, mail, remindAfter });
    const { host } = sample;
    const game = await host.create({ players: [{ id: 'here' }, { id: 'away' }] });
    expect(await sample.gamesThatWaitFor('here')).toEqual([game]);
    const init = { method: 'POST', headers: { 'content-type': 'application/json' } };
    const body = JSON.stringify({ type: 'move', move: DAY });
    await host.handle(new Request('http://site', { ...init, body }), { game, player: 'here' });

    await pool.query('UPDATE gringo_games SET updated_at = updated_at - 600000');
    for (const job of jobs) await sample.remind(...job);
    expect([jobs.length, mail.mock.calls]).toEqual([2, [['away', expect.stringContaining(game)]]]);
  });
});

test('a host carries on when Postgres comes back', async () => {
  const store = sqlStore({ dialect: 'postgres', query: queryOf(pool) });
  const host = createHost({ store, onError: () => {} });
  const game = await host.create(TWO_PEOPLE);
  const status = async () => (await host.handle(new Request('http://site'), { game, player: 'u0' })).status;
  const restarted = postgres.restart(1000);
  await until(async () => expect(await status()).toBe(503));
  await restarted;
  await until(async () => expect(await status()).toBe(200));
});
