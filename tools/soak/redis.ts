import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, launch, type Process, scratchFolder } from './processes.js';

const DURABLE = ['--appendonly', 'yes', '--appendfsync', 'always'];

export interface RunningRedis {
  readonly url: string;
  readonly port: number;
  /** Kills it, and starts it again after the outage. */
  readonly restart: (outageMs: number) => Promise<void>;
  readonly stop: () => Promise<void>;
}

/** A new Redis on loopback. By default it is set up as the manual says. */
export async function startRedis(settings: readonly string[] = DURABLE): Promise<RunningRedis> {
  const [folder, port] = [scratchFolder(), await freePort()];
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', folder.path, ...settings];
  const start = (): Promise<Process> => launch('redis-server', args, {}, /(Ready) to accept connections/);
  let server = await start();
  process.on('exit', folder.remove);
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    async restart(outageMs) {
      await server.kill();
      await sleep(outageMs);
      server = await start();
    },
    stop: () => server.kill().then(folder.remove),
  };
}
