import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, launch, type Process, scratchFolder } from './processes.js';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

export interface Postgres {
  readonly url: string;
  /** Stops it with no checkpoint, as a crash would, and starts it again after the outage. */
  readonly restart: (outageMs: number) => Promise<void>;
  readonly stop: () => Promise<void>;
}

/** A new database on loopback, with the stock settings, in a folder that goes with it. */
export async function startPostgres(): Promise<Postgres> {
  const [folder, port] = [scratchFolder(), await freePort()];
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
  if (user) chownSync(folder.path, user.uid, user.gid);
  const options = { ...user, cwd: folder.path };
  const setUp = '-D data -U gringo --auth trust --encoding UTF8 --no-locale --no-sync';
  execFileSync(program('initdb'), setUp.split(' '), { ...options, stdio: 'pipe' });

  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  const start = (): Promise<Process> =>
    launch(program('postgres'), args, {}, /(ready) to accept connections/, options);
  let server = await start();
  process.on('exit', folder.remove);
  return {
    url: `postgres://gringo@127.0.0.1:${port}/postgres`,
    async restart(outageMs) {
      await server.kill('SIGQUIT');
      await sleep(outageMs);
      server = await start();
    },
    stop: () => server.kill('SIGQUIT').then(folder.remove),
  };
}

/** Debian keeps the server's programs off the path. */
function program(name: string): string {
  const version = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).at(-1) : undefined;
  return version ? join(DEBIAN_FOLDER, version, 'bin', name) : name;
}

function idOfNobody(flag: string): number {
  return Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
}
