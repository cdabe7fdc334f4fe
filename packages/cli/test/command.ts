import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseRecord } from '@gringo/core';
import { buildSync } from 'esbuild';
import { afterAll, expect } from 'vitest';

export const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const worked = fromRoot('packages/core/test/records/worked-auction.json');
export const cwd = mkdtempSync(join(tmpdir(), 'gringo-'));
export const command = join(cwd, 'gringo.cjs');
buildSync({
  entryPoints: [fromRoot('packages/cli/src/main.ts')],
  tsconfig: fromRoot('tsconfig.json'),
  bundle: true,
  platform: 'node',
  outfile: command,
});
afterAll(() => rmSync(cwd, { recursive: true }));

export const env = { ...process.env, NO_COLOR: '1' };
export const gringo = (args, input = '', options = {}) =>
  spawnSync(process.execPath, [command, ...args], {
    cwd,
    env,
    input,
    encoding: 'utf8',
    timeout: 50_000,
    ...options,
  });
export const alwaysFirst = '1\n'.repeat(2000);
export const saved = (name) => parseRecord(readFileSync(join(cwd, name), 'utf8')).record;
export const file = (name, contents) => {
  writeFileSync(join(cwd, name), contents);
  return name;
};

export function expectOneLineError({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^error: \P{Cc}+\n$/u);
  expect(stderr).toMatch(cause);
  expect([status, stdout]).toEqual([1, '']);
}
