import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

const source = (path: string): string => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** The source of each entry, by the name of its built file. */
export const ENTRIES: Readonly<Record<string, string>> = {
  index: source('index.ts'),
  ...Object.fromEntries(
    ['table', 'game', 'replay', 'chart', 'react'].map((name) => [name, source(`${name}/index.ts`)]),
  ),
};

/**
 * Has one entry import another from its built file. A tag is then defined in an entry and never in a shared chunk, so
 * `sideEffects` need name only the entries, and an app's bundler can drop the elements that it does not use.
 */
export function keepEntriesApart(extension: 'js' | 'cjs'): Plugin {
  return {
    name: 'keep-entries-apart',
    setup(build) {
      build.onResolve({ filter: /^\..*\/index\.js$/ }, ({ path, resolveDir }) => {
        const file = resolve(resolveDir, path).replace(/\.js$/, '.ts');
        const name = Object.keys(ENTRIES).find((each) => ENTRIES[each] === file);
        return name ? { path: `./${name}.${extension}`, external: true } : undefined;
      });
    },
  };
}
