import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

/** Vitest's global setup: packs what is built, once. `whole` is `gringo`, and `parts` are the separate packages. */
export default function pack({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'gringo-tarballs-'));
  run(
    ROOT,
    'pnpm',
    '--filter',
    './packages/*',
    '--filter',
    '!@gringo/cli',
    'pack',
    '--pack-destination',
    folder,
  );
  run(ROOT, 'pnpm', '--config.ignore-scripts=true', 'pack', '--pack-destination', folder);
  const matching = (pattern) =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name));
  provide('tarballs', { whole: matching(/^gringo-\d/)[0], parts: matching(/^gringo-\D/) });
  return () => rmSync(folder, { recursive: true });
}
