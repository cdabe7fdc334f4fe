import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createHost, sqlStore } from '@gringo/online/server';
import pg from 'pg';
import { startPostgres } from './postgres.js';
import { launchServer, scratchFolder } from './processes.js';
import type { Target, TargetOptions } from './target.js';

const PLAYERS = ['north', 'east', 'south', 'west'].map((id) => ({ id }));

export interface HostTargetOptions extends TargetOptions {
  /** The share of the writes whose answer never reaches the host. */
  readonly lostAnswers: number;
  /** Takes the condition out of the conditional write, to show that the soak would notice. */
  readonly isPlanted?: boolean;
}

/** `gringo/server` in Hono, on one Postgres. */
export async function hostOnPostgres(options: HostTargetOptions): Promise<Target> {
  const postgres = await startPostgres();
  const folder = scratchFolder();
  const endsFile = join(folder.path, 'ends');
  writeFileSync(endsFile, '');
  const pool = new pg.Pool({ connectionString: postgres.url }).on('error', () => {});
  const query = async (sql: string, params: unknown[]): Promise<unknown[]> =>
    (await pool.query(sql, params)).rows;
  return {
    startServer: () =>
      launchServer('tools/soak/host-server.ts', {
        DATABASE_URL: postgres.url,
        ENDS_FILE: endsFile,
        TURN_TIMEOUT: `${options.turnTimeout}`,
        LOST_ANSWERS: `${options.lostAnswers}`,
        PLANT: options.isPlanted ? 'yes' : '',
      }),
    async createGame(url) {
      const body = JSON.stringify({ players: PLAYERS });
      const response = await fetch(`${url}/games`, { method: 'POST', body });
      if (!response.ok) throw new Error(`A new game got the status ${response.status}.`);
      const game = await response.text();
      return {
        game,
        places: PLAYERS.map(({ id }) => ({ path: `/games/${game}`, headers: { 'x-player': id } })),
      };
    },
    restartStore: postgres.restart,
    record: createHost({ store: sqlStore({ dialect: 'postgres', query }) }).record,
    ends: () => readFileSync(endsFile, 'utf8').split('\n').filter(Boolean),
    async stop() {
      await pool.end();
      await postgres.stop();
      folder.remove();
    },
  };
}
