import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { inject } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** The project that has the tarball installed, or nothing under `FROM_SOURCE=1`. */
export const project = inject('project');
if (!project && !process.env.FROM_SOURCE) throw new Error('Run these tests with `npm run test:e2e`.');

/** Turns a module that imports from `gringo` into a classic script. `alias` maps other packages to their folders. */
export async function bundle(source, alias = {}) {
  const contents = project
    ? source
    : source.replaceAll(/'gringo(\/text)?'/g, "'@gringo/core$1'").replaceAll("'gringo/", "'@gringo/");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: project ?? ROOT, loader: 'tsx' },
    ...(project ? { jsx: 'automatic' } : { tsconfig: join(ROOT, 'tsconfig.json') }),
    define: { 'process.env.NODE_ENV': '"development"' },
    absWorkingDir: ROOT,
    alias,
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

export const elementsScript = project
  ? readFileSync(createRequire(join(project, 'package.json')).resolve('gringo/elements/gringo.js'), 'utf8')
  : await bundle("import 'gringo/elements';");

/** Sets `window.gringo`, with which a test makes its own tables and records. */
export const engineScript = await bundle(`
  import * as core from 'gringo';
  import * as text from 'gringo/text';
  import * as headless from 'gringo/headless';
  import * as bots from 'gringo/bots';
  window.gringo = { core, text, headless, bots };
`);
