// Builds the `gringo` package: all the packages and the command, from their source.
// It uses no built package, so that an install from a git URL needs no workspace.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { writeBrowserFiles } from './packages/elements/build/browser-files.js';
import { ENTRIES, keepEntriesApart } from './packages/elements/build/entries.js';
import { minifyTemplates } from './packages/elements/build/minify-templates.js';
import { declarationsOf } from './tools/declarations.js';
import { collectLicences } from './tools/licences.js';
import tsconfig from './tsconfig.json' with { type: 'json' };

const libraries = {
  index: 'packages/core/src/index.ts',
  text: 'packages/core/src/text/index.ts',
  internal: 'packages/core/src/internal.ts',
  headless: 'packages/headless/src/index.ts',
  'headless-internal': 'packages/headless/src/internal.ts',
  bots: 'packages/bots/src/index.ts',
  server: 'packages/online/src/server/index.ts',
  client: 'packages/online/src/client/index.ts',
  react: 'packages/react/src/index.ts',
};

const elements = Object.fromEntries(
  Object.entries(ENTRIES).map(([name, file]) => [`elements/${name}`, file]),
);

const EXTENSIONS = { esm: 'js', cjs: 'cjs' } as const;
type Format = keyof typeof EXTENSIONS;

const licences = collectLicences();
const writeLicences = (): void => writeFileSync('dist/BUNDLED-LICENSES.txt', licences.text());

/** A bundled library is CommonJS, and an ES module cannot `require` React, so it gets React through an import. */
const importReact: Plugin = {
  name: 'import-react',
  setup(build) {
    build.onResolve({ filter: /^react$/ }, ({ kind }) =>
      kind === 'require-call' ? { path: 'react', namespace: 'imported' } : { path: 'react', external: true },
    );
    build.onLoad({ filter: /./, namespace: 'imported' }, () => ({ contents: "export * from 'react';" }));
  },
};

/** A banner would mark the other entries as client code too. */
function markAsClientCode(file: string): void {
  writeFileSync(file, `'use client';\n${readFileSync(file, 'utf8')}`);
}

/** `@xstate/react` is bundled, because as a dependency it would bring React into every project. */
const buildLibraries = (format: Format): Options => ({
  entry: libraries,
  format,
  splitting: true,
  // Otherwise what is bundled would be each library's build for Node.
  platform: 'neutral',
  // A library's CommonJS build would `require` xstate, which an ES module cannot.
  esbuildOptions: (options) => Object.assign(options, { conditions: ['module'] }),
  // @exodus/bytes has only ES modules, which Jest cannot `require`.
  noExternal: format === 'cjs' ? [/^react$/, /^@exodus\/bytes/] : [/^react$/],
  esbuildPlugins: [importReact, licences.plugin],
  async onSuccess() {
    markAsClientCode(`dist/react.${EXTENSIONS[format]}`);
    writeLicences();
  },
});

/** The elements import the libraries from their built files, so that an app has one copy of each. */
const importBuiltLibraries = (format: Format): Plugin => ({
  name: 'import-built-libraries',
  setup(build) {
    build.onResolve({ filter: /^@gringo\/(core|headless|bots|online|react)/ }, ({ path }) => {
      const [source] = tsconfig.compilerOptions.paths[path as '@gringo/core'];
      const [name] = Object.entries(libraries).find(([, entry]) => `./${entry}` === source) ?? [];
      if (!name) throw new Error(`${path} is not among the libraries.`);
      return { path: `../${name}.${EXTENSIONS[format]}`, external: true };
    });
  },
});

/** Their chunks lie beside them, so that both reach the other built files by the same paths. */
const buildElements = (format: Format): Options => ({
  entry: elements,
  format,
  splitting: true,
  esbuildOptions: (options) => Object.assign(options, { chunkNames: 'elements/[name]-[hash]' }),
  esbuildPlugins: [importBuiltLibraries(format), keepEntriesApart(EXTENSIONS[format]), minifyTemplates],
  onSuccess: async () => markAsClientCode(`dist/elements/react.${EXTENSIONS[format]}`),
});

/** The command's libraries are bundled into it, so that an app which only embeds the game does not install them. */
const buildCommand: Options = {
  entry: { gringo: 'packages/cli/src/main.ts' },
  format: 'esm',
  splitting: false,
  removeNodeProtocol: false,
  // Some of those libraries are CommonJS, and `require` Node's own modules.
  banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  esbuildPlugins: [licences.plugin],
  onSuccess: async () => writeLicences(),
};

const buildTypes: Options = {
  entry: libraries,
  format: ['esm', 'cjs'],
  dts: { ...declarationsOf({ ...libraries, ...elements }), only: true },
};

export default defineConfig(async () => {
  rmSync('dist', { recursive: true, force: true });
  await writeBrowserFiles('dist/elements', 'dist/elements/index.js');
  // The classic script, which that has just written, holds these two.
  for (const name of ['lit', 'xstate']) licences.add(`node_modules/${name}`);
  const formats = ['esm', 'cjs'] as const;
  return [...formats.map(buildLibraries), ...formats.map(buildElements), buildCommand, buildTypes];
});
