import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A user's shell has none of the variables that npm, pnpm and Vitest set for a script. */
const env = Object.fromEntries(
  Object.entries({ ...process.env, NEXT_TELEMETRY_DISABLED: '1' }).filter(
    ([name]) => !/^(npm_(?!config_registry)|pnpm_|NODE_PATH|NODE_ENV|VITEST)/i.test(name),
  ),
);

/** Runs a command that may fail, and gives its `status`, `stdout` and `stderr`. */
export const attempt = (cwd, command, ...args) =>
  spawnSync(command, args, { cwd, env, encoding: 'utf8', timeout: 500_000 });

/** Runs a command that must succeed, and gives what it printed. */
export function run(cwd, command, ...args) {
  const { status, stdout, stderr, error } = attempt(cwd, command, ...args);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${error ?? ''}${stdout}${stderr}`);
  return stdout;
}
