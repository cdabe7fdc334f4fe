import { readFileSync } from 'node:fs';

/** A file that the first release wrote. Never regenerate one: a test that disagrees with it has found a break. */
export const recordedLines = (name) =>
  readFileSync(new URL(`recorded/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
