import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { sourceAliases as alias } from './tools/source-aliases.js';

/** This folder's packages are linked against React 18, so the hooks' tests run a second time on them. */
const react18 = ['react', 'react-dom', '@testing-library/react', '@xstate/react'].map((name) => ({
  find: name,
  replacement: fileURLToPath(new URL(`packages/react/test/react-18/node_modules/${name}`, import.meta.url)),
}));

const inChromium = { fileParallelism: false, testTimeout: 180_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias },
        test: {
          name: 'all',
          include: ['{packages,examples}/*/test/**/*.test.{ts,tsx}', 'test/released/*.test.ts'],
          testTimeout: 60_000,
        },
      },
      {
        resolve: { alias: [...alias, ...react18] },
        test: {
          name: 'react-18',
          include: ['packages/{react,elements}/test/**/*.test.tsx'],
          env: { REACT_MAJOR: '18' },
        },
      },
      {
        resolve: { alias },
        test: {
          name: 'e2e',
          include: ['examples/*/e2e/**/*.test.ts'],
          ...inChromium,
        },
      },
      {
        resolve: { alias },
        test: {
          name: 'elements',
          include: ['packages/{elements,online}/e2e/**/*.test.ts', 'test/site/*.test.ts'],
          globalSetup: './test/root-tarball.setup.ts',
          ...inChromium,
        },
      },
      {
        test: {
          name: 'packages',
          include: ['test/*.test.ts'],
          globalSetup: './test/tarballs.setup.ts',
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
