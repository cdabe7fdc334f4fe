import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Process {
  /** The first group of the pattern that said it was ready. */
  readonly found: string;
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

/** Starts a program with these variables and no others, and waits until it prints `ready`. */
export function launch(
  command: string,
  args: readonly string[],
  env: Readonly<Record<string, string>>,
  ready: RegExp,
  options: Pick<SpawnOptions, 'cwd' | 'uid' | 'gid'> = {},
): Promise<Process> {
  const child = spawn(command, args, { cwd: ROOT, ...options, env: { PATH: process.env.PATH, ...env } });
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
      if (found) resolve({ found, pid: child.pid, kill, freeze, output: () => output });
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

/** Starts a TypeScript server that prints "online at" and its address. An unhandled rejection ends it. */
export function launchServer(file: string, env: Readonly<Record<string, string>>): Promise<Process> {
  const args = ['--unhandled-rejections=strict', '--import', 'tsx', file];
  return launch(process.execPath, args, env, /online at (\S+)/);
}
