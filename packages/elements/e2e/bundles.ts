import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll, inject } from 'vitest';
import { bundleScript } from '../build/script.js';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const tarball = inject('tarball');
if (!tarball && !process.env.FROM_SOURCE) throw new Error('Run these tests with `npm run test:e2e`.');

/** A project that has the packed `gringo` in it, or nothing under `FROM_SOURCE=1`. */
export const project = tarball && unpack(tarball);

/** Beside the package go only the dependencies that it declares, linked from the workspace. */
function unpack(file) {
  const folder = mkdtempSync(join(tmpdir(), 'gringo-elements-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const home = join(folder, 'node_modules/gringo');
  mkdirSync(home, { recursive: true });
  execFileSync('tar', ['-xzf', file, '--strip-components=1'], { cwd: home });
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  for (const name of Object.keys({ ...dependencies, ...peerDependencies })) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
  return folder;
}

/** Turns a module that imports from `gringo` into a classic script. */
async function bundle(source) {
  const contents = project
    ? source
    : source.replaceAll(/'gringo(\/text)?'/g, "'@gringo/core$1'").replaceAll("'gringo/", "'@gringo/");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: project ?? ROOT, loader: 'tsx' },
    ...(project ? { jsx: 'automatic' } : { tsconfig: join(ROOT, 'tsconfig.json') }),
    define: { 'process.env.NODE_ENV': '"development"' },
    absWorkingDir: ROOT,
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

export const elementsScript = project
  ? readFileSync(createRequire(join(project, 'package.json')).resolve('gringo/elements/gringo.js'), 'utf8')
  : await bundleScript();

/** Sets `window.gringo`, with which a test makes its own tables and records. */
export const engineScript = await bundle(`
  import * as core from 'gringo';
  import * as text from 'gringo/text';
  import * as headless from 'gringo/headless';
  import * as bots from 'gringo/bots';
  window.gringo = { core, text, headless, bots };
`);
