import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { PACKAGES, pack, project, ROOT } from './projects.js';

const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const sources = [
  'README.md',
  ...filesIn('docs', '.md'),
  ...PACKAGES.flatMap((name) => [`packages/${name}/README.md`, ...filesIn(`packages/${name}/src`, '.ts')]),
];

/** Every TypeScript block of the manual, the READMEs and the doc comments. */
const samples = sources.flatMap((source) => {
  const text = readFileSync(join(ROOT, source), 'utf8').replace(/^ *\* ?/gm, '');
  return [...text.matchAll(/^(<!-- compiled, not run -->\n)?```(tsx?)\n(.*?)^```/gms)].map(
    ([, notRun, extension, code], index) => ({
      name: `${source.replace(/\W/g, '-')}-${index + 1}`,
      extension,
      code,
      runs: !notRun,
    }),
  );
});

const { whole, parts } = pack();
const libraries = [
  'react@19',
  '@types/react@19',
  '@types/node@20',
  '@xstate/react@6',
  '@statelyai/inspect@0.7',
  'vue@3',
  'svelte@5',
];
const app = project('samples', whole, ...parts, ...libraries);

let complaints = 'Not compiled.';
beforeAll(() => {
  const files = samples.map(({ name, extension, code }) => app.write(`${name}.${extension}`, code));
  complaints = app.compile(files, {
    module: 'nodenext',
    types: ['node'],
    skipLibCheck: true,
    noUncheckedIndexedAccess: true,
  });
});

test('every sample compiles against the tarballs', () => {
  expect(samples.length).toBeGreaterThan(40);
  expect(complaints).toBe('');
});

test.each(samples.filter(({ runs }) => runs))('$name runs to its end', ({ name }) => {
  expect(
    app.run(
      'node',
      '--input-type=module',
      '--eval',
      `await import('./out/${name}.js'); console.log('done');`,
    ),
  ).toContain('done');
});
