import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export interface Process {
  readonly url: string;
  readonly pid: number | undefined;
  /** The end of what it has printed. */
  readonly output: () => string;
  /** Stops the process where it is, as a paused machine would be. The result lets it go on. */
  readonly freeze: () => () => void;
  /** Gives the exit code, which is `null` after a signal that the process did not handle. */
  readonly kill: (signal?: NodeJS.Signals) => Promise<number | null>;
}

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export function scratchFolder(): { readonly path: string; readonly remove: () => void } {
  const path = mkdtempSync(join(tmpdir(), 'gringo-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 3 }) };
}

export async function usageOf({
  pid,
}: Process): Promise<{ readonly cpuMs: number; readonly megabytes: number }> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'time=,rss=', '-p', `${pid}`]);
  const [time = '', kilobytes] = stdout.trim().split(/\s+/);
  const seconds = time.split(':').reduce((total, part) => 60 * total + Number(part), 0);
  return { cpuMs: 1000 * seconds, megabytes: Math.round(Number(kilobytes) / 1000) };
}

/**
 * A game server with these settings and no others. An unhandled rejection ends it, whatever handlers its
 * dependencies have put in. `through` is a command to run it with.
 */
export async function startProcess(
  settings: Readonly<Record<string, string>>,
  through: readonly string[] = [],
): Promise<Process> {
  const node = [
    process.execPath,
    '--unhandled-rejections=strict',
    '--import',
    'tsx',
    'examples/server/src/main.ts',
  ];
  const [command = '', ...args] = [...through, ...node];
  const { found, ...child } = await launch(command, args, settings, /online at (\S+)/);
  return { ...child, url: found };
}

/** Redis as the manual says to run it: every write is on disk before it is acknowledged. */
export async function startRedis(port: number, folder: string): Promise<Process> {
  const args = [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--dir',
    folder,
    '--appendonly',
    'yes',
    '--appendfsync',
    'always',
    '--save',
    '',
  ];
  const child = await launch('redis-server', args, {}, /(Ready) to accept connections/).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'ENOENT') throw error;
      throw new Error(
        'redis-server is not installed. On Debian or Ubuntu: sudo apt-get install redis-server',
      );
    },
  );
  return { ...child, url: `redis://127.0.0.1:${port}` };
}

/** Starts a program, and waits until it prints `ready`, whose first group is then `found`. */
export function launch(
  command: string,
  args: readonly string[],
  env: Readonly<Record<string, string>>,
  ready: RegExp,
): Promise<Omit<Process, 'url'> & { found: string }> {
  const child = spawn(command, args, { cwd: ROOT, env: { PATH: process.env.PATH, ...env } });
  running.add(child);
  const exited = new Promise<number | null>((resolve) => child.on('close', resolve));
  const kill = (signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> => {
    child.kill(signal);
    return exited;
  };
  const freeze = (): (() => void) => {
    child.kill('SIGSTOP');
    return () => child.kill('SIGCONT');
  };
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (text: Buffer): void => {
      output = (output + text).slice(-4000);
      const found = ready.exec(output)?.[1];
      if (found) resolve({ found, kill, freeze, pid: child.pid, output: () => output });
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('error', reject);
    void exited.then((code) => {
      running.delete(child);
      reject(new Error(output || `${command} ended with ${code ?? child.signalCode}, and said nothing.`));
    });
  });
}
