import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Vitest's global setup: an empty project into which npm has installed the packed `gringo`, as a user's is. */
export default function installTarball({ provide }) {
  if (process.env.FROM_SOURCE) return undefined;
  const scratch = mkdtempSync(join(tmpdir(), 'gringo-elements-'));
  const project = join(scratch, 'project');
  // A user's shell has none of the variables that npm and pnpm set for a script.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|pnpm_|NODE_)/i.test(name)),
  );
  const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, stdio: 'pipe' });

  // `.ci/run` packs once for all the tests, and names the file.
  if (!process.env.GRINGO_TARBALL) run(ROOT, 'pnpm', 'pack', '--pack-destination', scratch);
  const tarball = process.env.GRINGO_TARBALL ?? join(scratch, readdirSync(scratch)[0]);
  mkdirSync(project);
  run(project, 'npm', 'init', '--yes');
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', tarball);
  provide('project', project);
  return () => rmSync(scratch, { recursive: true });
}
