import { refuseMisspeltKeys } from '@gringo/core/internal';
import { assertOption } from '@gringo/headless/internal';
import type { Store } from './store.js';
import { pollVersions } from './version-poll.js';

/** How {@link sqlStore} reaches the app's database. */
export interface SqlStoreOptions {
  /** `'sqlite'` serves Cloudflare's D1 too. */
  readonly dialect: 'postgres' | 'sqlite';
  /** Runs one statement, and gives its rows as objects. The parameters are `$1`… in Postgres, and `?` in SQLite. */
  readonly query: (
    sql: string,
    params: (string | number | null)[],
  ) => readonly unknown[] | PromiseLike<readonly unknown[]>;
  /** The table's name, in letters, digits and underscores. By default, `gringo_games`. */
  readonly table?: string;
}

interface Row {
  readonly id: string;
  readonly record: string;
  /** Some drivers give a whole number as a string or a BigInt. */
  readonly version: unknown;
}

/** A list of ids is one parameter, as JSON, because D1 takes at most 100. */
const LISTED = {
  postgres: 'SELECT json_array_elements_text(?::text::json)',
  sqlite: 'SELECT value FROM json_each(?)',
};

/**
 * Keeps games in one table of the app's Postgres or SQLite, and makes that table if there is none.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options`.
 * @example
 * ```ts
 * import { sqlStore } from 'gringo/server';
 *
 * export const storeIn = (pool: { query(sql: string, params: unknown[]): Promise<{ rows: unknown[] }> }) =>
 *   sqlStore({ dialect: 'postgres', query: async (sql, params) => (await pool.query(sql, params)).rows });
 * ```
 */
export function sqlStore(options: SqlStoreOptions): Required<Store> {
  const { dialect, query, table = 'gringo_games' } = Object(options) as SqlStoreOptions;
  assertOption(Object.hasOwn(LISTED, dialect), "dialect must be 'postgres' or 'sqlite'.");
  assertOption(typeof query === 'function', 'query must be a function, (sql, params) => rows.');
  assertOption(
    typeof table === 'string' && /^([a-z_]\w*\.)?[a-z_]\w*$/i.test(table),
    'table must be a name in letters, digits and underscores.',
  );
  refuseMisspeltKeys(options, ['dialect', 'query', 'table']);

  async function run(sql: string, ...params: (string | number | null)[]): Promise<readonly Row[]> {
    let count = 0;
    const rows = await query(dialect === 'postgres' ? sql.replace(/\?/g, () => `$${++count}`) : sql, params);
    assertOption(Array.isArray(rows), "query must give a list of rows, such as pg's result.rows.");
    return rows as Row[];
  }

  /** It looks first, because Postgres refuses even `IF NOT EXISTS` to a role that may not create. */
  async function makeTable(): Promise<void> {
    const look = (): Promise<unknown> => run(`SELECT id FROM ${table} WHERE 1 = 0`);
    const create = async (): Promise<void> => {
      await query(
        `CREATE TABLE ${table} (id TEXT PRIMARY KEY, version INTEGER NOT NULL, record TEXT NOT NULL, due_at BIGINT, ` +
          'waiting_for TEXT NOT NULL, is_over BOOLEAN NOT NULL, updated_at BIGINT NOT NULL)',
        [],
      );
      await query(`CREATE INDEX ${table.replace('.', '_')}_due_at ON ${table} (due_at)`, []);
    };
    // Another process may have made it meanwhile. If none has, the reason that matters is why this one could not.
    await look().catch(() => create().catch((error: unknown) => look().catch(() => Promise.reject(error))));
  }

  let hasTable = false;
  const inTable: typeof run = async (...statement) => {
    if (!hasTable) await makeTable();
    hasTable = true;
    return run(...statement);
  };

  const poll = pollVersions(async (games) => {
    const sql = `SELECT id, version FROM ${table} WHERE id IN (${LISTED[dialect]})`;
    const rows = await inTable(sql, JSON.stringify(games));
    return new Map(rows.map(({ id, version }) => [id, Number(version)]));
  });

  return {
    async read(game) {
      const [row] = await inTable(`SELECT record, version FROM ${table} WHERE id = ?`, game);
      if (row) poll.note(game, Number(row.version));
      return row && { text: row.record, version: Number(row.version) };
    },
    async write(game, { text, version, dueAt, waitingFor, isOver }) {
      const sql =
        version === 1
          ? `INSERT INTO ${table} (version, record, due_at, waiting_for, is_over, updated_at, id) ` +
            'VALUES (?, ?, ?, ?, ? = 1, ?, ?) ON CONFLICT (id) DO NOTHING RETURNING id'
          : `UPDATE ${table} SET version = ?, record = ?, due_at = ?, waiting_for = ?, is_over = (? = 1), ` +
            'updated_at = ? WHERE id = ? AND version = ? RETURNING id';
      const values = [version, text, dueAt, JSON.stringify(waitingFor), Number(isOver), Date.now(), game];
      const isWritten = (await inTable(sql, ...values, ...(version === 1 ? [] : [version - 1]))).length > 0;
      if (isWritten) poll.note(game, version);
      return isWritten;
    },
    async due(now) {
      const rows = await inTable(
        `SELECT id FROM ${table} WHERE due_at <= ? ORDER BY due_at`,
        Math.floor(now),
      );
      return rows.map(({ id }) => id);
    },
    watch: poll.watch,
  };
}
