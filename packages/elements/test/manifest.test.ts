import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { makeManifest } from '../build/manifest.js';
import '../src/index.js';

const [{ declarations }] = makeManifest('dist/index.js').modules;
const names = (list = []) => list.map(({ name }) => name).sort();

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));
const source = readdirSync(SOURCE, { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(join(SOURCE, file), 'utf8').replaceAll(/\/\*\*.*?\*\//gs, ''))
  .join('\n');
const inSource = (pattern) => new Set([...source.matchAll(pattern)].map((match) => match[1]));
const inManifest = (key) => new Set(declarations.flatMap((element) => names(element[key])));

test('the manifest has the four elements', () => {
  expect(declarations.map(({ tagName }) => tagName).sort()).toEqual([
    'gringo-chart',
    'gringo-game',
    'gringo-replay',
    'gringo-table',
  ]);
});

test.each(declarations)(
  '$tagName lists the attributes and properties that it really has, each described',
  (element) => {
    const { observedAttributes, elementProperties } = customElements.get(element.tagName);
    expect(names(element.attributes)).toEqual([...observedAttributes, 'lang'].sort());
    expect(names(element.members)).toEqual(
      expect.arrayContaining([...elementProperties.keys()].filter((name) => name !== 'still')),
    );
    const entries = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'].flatMap(
      (key) => element[key] ?? [],
    );
    expect(names(entries.filter(({ description }) => !description))).toEqual([]);
  },
);

test('it lists the events and slots that the source has, and the CSS properties that it reads', () => {
  expect(inManifest('events')).toEqual(inSource(/emit\('([\w-]+)'/g));
  expect(inManifest('slots')).toEqual(
    new Set(['', ...[...inSource(/<slot name="([\w-]+)/g)].map((name) => name.replace(/-$/, '-N'))]),
  );
  expect([...inManifest('cssProperties')]).toEqual(
    expect.arrayContaining([...inSource(/var\((--gringo-[\w-]+)[,)]/g)]),
  );
});
