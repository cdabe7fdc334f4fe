import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { PACKAGES, project } from './projects.js';
import { samplesIn } from './samples.js';
import { ROOT } from './shell.js';

const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const today = [
  'README.md',
  ...filesIn('docs', '.md'),
  ...PACKAGES.flatMap((name) => [`packages/${name}/README.md`, ...filesIn(`packages/${name}/src`, '.ts')]),
].flatMap(samplesIn);

/** The changelog withdraws the `accept` option of `serveConnection`. */
const released = samplesIn('test/released/recorded/samples.md').filter(
  ({ code }) => !code.includes('{ accept:'),
);

const { whole, parts } = inject('tarballs');
const libraries = [
  'react@19',
  'react-dom@19',
  '@types/react@19',
  '@types/node@20',
  '@xstate/react@6',
  '@statelyai/inspect@0.7',
  'vue@3',
  'svelte@5',
  'ws@8',
  '@types/ws@8',
  'hono@4',
  '@hono/node-server@1',
  'express@5',
  '@types/express@5',
  'pg@8',
  '@types/pg@8',
  'libsql@0.5',
  '@cloudflare/workers-types@4',
];
const app = project('samples', whole, ...parts, ...libraries);
const STRICT = { module: 'nodenext', types: ['node'], skipLibCheck: true, noUncheckedIndexedAccess: true };

/** Renders each component that a sample exports, with any props that the samples take. */
const RENDER = `
  const { createElement } = await import('react');
  const { renderToString } = await import('react-dom/server');
  const { createTable } = await import('gringo/headless');
  const props = { number: 1, id: 'one', game: 'one', first: createTable({ players: 2 }).seat(0).getSnapshot() };
  const components = Object.entries(sample).filter(([name]) => /^([A-Z][a-z]|default)/.test(name));
  if (components.length === 0) throw new Error('The sample exports no component.');
  for (const [, component] of components) renderToString(createElement(component, props));`;

describe.each([
  ["today's manual, READMEs and doc comments", today],
  ['those of commit 6233263', released],
])('the samples in %s', (_, samples) => {
  let complaints;
  beforeAll(() => {
    const files = samples.map(({ name, extension, code }) => app.write(`${name}.${extension}`, code));
    complaints = app.compile(files, STRICT);
  });

  test('compile against the tarballs', () => {
    expect(samples.length).toBeGreaterThan(50);
    expect(complaints).toBe('');
  });

  test.concurrent.for(samples.filter(({ runs }) => runs))(
    '$name runs to its end',
    async ({ name, extension }, { expect }) => {
      const render = samples === today && extension === 'tsx' ? RENDER : '';
      const program = `const sample = await import('./out/${name}.js'); ${render}; console.log('done');`;
      const options = { cwd: app.path, timeout: 120_000 };
      const { stdout } = await promisify(execFile)(
        'node',
        ['--input-type=module', '--eval', program],
        options,
      );
      expect(stdout).toContain('done');
    },
  );
});
