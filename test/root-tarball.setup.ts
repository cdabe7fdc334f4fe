import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run } from './shell.js';

/**
 * Vitest's global setup for the elements' browser tests: builds and packs `gringo`. `GRINGO_TARBALL` names one that is
 * already packed, and with `FROM_SOURCE=1` the tests bundle the source instead.
 */
export default function pack({ provide }) {
  const { FROM_SOURCE, GRINGO_TARBALL } = process.env;
  if (FROM_SOURCE || GRINGO_TARBALL) return provide('tarball', FROM_SOURCE ? undefined : GRINGO_TARBALL);
  const folder = mkdtempSync(join(tmpdir(), 'gringo-tarball-'));
  run(ROOT, 'pnpm', 'pack', '--pack-destination', folder);
  provide('tarball', join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, { recursive: true });
}
