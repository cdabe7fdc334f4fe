import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './shell.js';

const folder = join(ROOT, '.changeset');
const listsGringo = (text) => /^['"]?gringo['"]?\s*:/m.test(text.split(/^---\s*$/m)[1] ?? '');

test('every changeset lists gringo, whose changelog would otherwise miss it', () => {
  const changesets = readdirSync(folder).filter((name) => name.endsWith('.md'));
  expect(changesets.filter((name) => !listsGringo(readFileSync(join(folder, name), 'utf8')))).toEqual([]);
});

test('a scoped package, or the word in the text, does not count', () => {
  expect(listsGringo("---\n'@gringo/core': minor\n---\n\ngringo: a change.\n")).toBe(false);
});
