import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { minifyStyles } from './minify-styles.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const NOTICE = `/*!
 * Gringo, under the MIT licence.
 * This script includes Lit, Copyright (c) 2017 Google LLC, under the BSD 3-Clause licence.
 */`;

const leaveOutInspector: Plugin = {
  name: 'leave-out-inspector',
  setup(build) {
    const path = fileURLToPath(new URL('no-inspector.ts', import.meta.url));
    build.onResolve({ filter: /\/inspected-chart\.js$/ }, () => ({ path }));
  },
};

/** All four elements, with the rules, the bots and Lit, as one script that needs no bundler. */
export async function bundleScript(): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['packages/elements/src/index.ts'],
    // Its paths lead to the other packages' source, so nothing has to be built first.
    tsconfig: 'tsconfig.json',
    format: 'iife',
    target: 'es2022',
    // The default escapes everything but ASCII, so the Russian is right on a page that names no encoding.
    charset: 'ascii',
    banner: { js: NOTICE },
    legalComments: 'none',
    plugins: [minifyStyles, leaveOutInspector],
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
