// Builds the `gringo` package: all four packages and the command, from their source, around one copy of the core.
// It uses no built package, so that an install from a git URL needs no workspace.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { defineConfig } from 'tsup';

const libraries = {
  index: 'packages/core/src/index.ts',
  text: 'packages/core/src/text/index.ts',
  headless: 'packages/headless/src/index.ts',
  bots: 'packages/bots/src/index.ts',
  react: 'packages/react/src/index.ts',
};

/** As dependencies, these would bring React into every project, so they are bundled into `gringo/react`. */
const BUNDLED = ['@xstate/react', 'use-sync-external-store', 'use-isomorphic-layout-effect'];

/** One of them is CommonJS, and an ES module cannot `require` React, so it gets React through an import. */
const importReact: Plugin = {
  name: 'import-react',
  setup(build) {
    build.onResolve({ filter: /^react$/ }, ({ kind }) =>
      kind === 'require-call' ? { path: 'react', namespace: 'imported' } : { path: 'react', external: true },
    );
    build.onLoad({ filter: /./, namespace: 'imported' }, () => ({ contents: "export * from 'react';" }));
  },
};

/** A banner would mark the core as client code too. */
function markAsClientCode(file: string): void {
  writeFileSync(file, `'use client';\n${readFileSync(file, 'utf8')}`);
}

function writeLicences(): void {
  const beside = createRequire(createRequire(import.meta.url).resolve('@xstate/react/package.json'));
  const notices = BUNDLED.map((name) => {
    const folder = dirname(beside.resolve(`${name}/package.json`));
    return `${name}\n\n${readFileSync(join(folder, 'LICENSE'), 'utf8')}`;
  });
  writeFileSync('dist/BUNDLED-LICENSES.txt', notices.join('\n\n'));
}

const shared = {
  splitting: true,
  noExternal: [...BUNDLED, /^react$/],
  esbuildPlugins: [importReact],
  removeNodeProtocol: false,
};

rmSync('dist', { recursive: true, force: true });

export default defineConfig([
  {
    ...shared,
    entry: { ...libraries, gringo: 'examples/terminal/src/main.ts' },
    format: 'esm',
    dts: { entry: libraries },
    onSuccess: async () => markAsClientCode('dist/react.js'),
  },
  {
    ...shared,
    entry: libraries,
    format: 'cjs',
    dts: true,
    async onSuccess() {
      markAsClientCode('dist/react.cjs');
      writeLicences();
    },
  },
]);
