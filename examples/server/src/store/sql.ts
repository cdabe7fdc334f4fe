import { closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type SqlStoreOptions, sqlStore } from '@gringo/online/server';
import Database from 'libsql';
import pg from 'pg';
import type { Lifetimes, Storage } from './storage.js';

const PATIENCE = 3000;
const VISITS =
  'TABLE IF NOT EXISTS gringo_visits (table_id TEXT, guest TEXT, seen_at BIGINT NOT NULL, PRIMARY KEY (table_id, guest))';

type Query = (...statement: Parameters<SqlStoreOptions['query']>) => Promise<Record<string, unknown>[]>;

/** Several processes on one machine may share the folder. */
export async function openSqlite(folder: string, lifetimes: Lifetimes): Promise<Storage> {
  // Games hold their seeds. SQLite gives its other files the mode of this one.
  const file = join(folder, 'gringo.db');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  closeSync(openSync(file, 'a', 0o600));
  const { ino } = statSync(file);

  const databases: Database.Database[] = [];
  const connect = async (synchronous: 'FULL' | 'NORMAL'): Promise<Query> => {
    const database = new Database(file);
    databases.push(database);
    database.exec(
      `PRAGMA busy_timeout = ${PATIENCE}; PRAGMA synchronous = ${synchronous}; PRAGMA fullfsync = 1`,
    );
    await withRetries(async () => database.exec(`PRAGMA journal_mode = WAL; CREATE ${VISITS}`));
    const statements = new Map<string, Database.Statement>();
    return async (sql, params) => {
      // SQLite would go on writing to a removed file, and lose it all at the end.
      if (statSync(file).ino !== ino) throw new Error(`${file} has been replaced. Restart the server.`);
      const statement = statements.get(sql) ?? database.prepare(sql);
      // A statement that fails is not kept, because libsql does not reset it.
      statements.delete(sql);
      const rows = statement.all(params) as Record<string, unknown>[];
      statements.set(sql, statement);
      return rows;
    };
  };
  // A move waits for the disk, and a visit does not.
  const [query, queryVisits] = [await connect('FULL'), await connect('NORMAL')];
  return {
    ...sqlStorage('sqlite', query, queryVisits, lifetimes),
    close: () => databases.map((each) => each.close()),
  };
}

export async function openPostgres(connectionString: string, lifetimes: Lifetimes): Promise<Storage> {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: PATIENCE, query_timeout: PATIENCE });
  pool.on('error', (error) => console.error(`Postgres: ${error.message}`));
  const query: Query = async (sql, params) => {
    let count = 0;
    const numbered = sql.replace(/\?/g, () => `$${++count}`);
    return (await pool.query(numbered, params)).rows;
  };
  await withRetries(() => query(`CREATE UNLOGGED ${VISITS}`, []));
  return { ...sqlStorage('postgres', query, query, lifetimes), close: () => pool.end() };
}

function sqlStorage(
  dialect: SqlStoreOptions['dialect'],
  query: Query,
  queryVisits: Query,
  lifetimes: Lifetimes,
): Omit<Storage, 'close'> {
  return {
    games: sqlStore({ dialect, query }),
    tables: sqlStore({ dialect, query, table: 'gringo_tables' }),
    async isOver(game) {
      const [row] = await query('SELECT is_over FROM gringo_games WHERE id = ?', [game]);
      return row && Boolean(row.is_over);
    },
    noteVisit: (table, guest, now) =>
      queryVisits(
        'INSERT INTO gringo_visits VALUES (?, ?, ?) ON CONFLICT (table_id, guest) DO UPDATE SET seen_at = excluded.seen_at',
        [table, guest, now],
      ),
    async visits(table) {
      const rows = await queryVisits('SELECT guest, seen_at FROM gringo_visits WHERE table_id = ?', [table]);
      return new Map(rows.map(({ guest, seen_at }) => [String(guest), Number(seen_at)]));
    },
    async removeExpired(now) {
      await queryVisits('DELETE FROM gringo_visits WHERE seen_at < ?', [now - lifetimes.visit]);
      for (const table of ['gringo_tables', 'gringo_games'])
        await query(`DELETE FROM ${table} WHERE updated_at < ?`, [now - lifetimes.game]);
    },
  };
}

/** Two processes that set a database up at the same moment can make each other fail. */
async function withRetries(setUp: () => Promise<unknown>, triesLeft = 5): Promise<void> {
  await setUp().catch(async (error: unknown) => {
    if (triesLeft === 1) throw error;
    await sleep(200 * Math.random());
    await withRetries(setUp, triesLeft - 1);
  });
}
