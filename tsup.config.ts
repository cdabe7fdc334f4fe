// Builds the `gringo` package: all the packages and the command, from their source.
// It uses no built package, so that an install from a git URL needs no workspace.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { collectLicences } from './scripts/licences.js';

const libraries = {
  index: 'packages/core/src/index.ts',
  text: 'packages/core/src/text/index.ts',
  headless: 'packages/headless/src/index.ts',
  bots: 'packages/bots/src/index.ts',
  react: 'packages/react/src/index.ts',
};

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
  noExternal: [/^react$/],
  esbuildPlugins: [importReact, licences.plugin],
  async onSuccess() {
    markAsClientCode(`dist/react.${EXTENSIONS[format]}`);
    writeLicences();
  },
});

/** The command's libraries are bundled into it, so that an app which only embeds the game does not install them. */
const buildCommand: Options = {
  entry: { gringo: 'examples/terminal/src/main.ts' },
  format: 'esm',
  splitting: false,
  removeNodeProtocol: false,
  // Some of those libraries are CommonJS, and `require` Node's own modules.
  banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  esbuildPlugins: [licences.plugin],
  onSuccess: async () => writeLicences(),
};

const buildTypes: Options = { entry: libraries, format: ['esm', 'cjs'], dts: { only: true } };

rmSync('dist', { recursive: true, force: true });

export default defineConfig([buildLibraries('esm'), buildLibraries('cjs'), buildCommand, buildTypes]);
