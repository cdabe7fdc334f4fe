// Finds files, exports and dependencies that nothing uses. The entries are files that are run, and not imported.
import type { KnipConfig } from 'knip';
import cli from './packages/cli/package.json' with { type: 'json' };

const tests = '{test,e2e}/**/*.test.{ts,tsx}';

/** An install from git has only the root's dependencies, so the root lists what it builds from other folders. */
const builtByTheRoot = [
  ...Object.keys(cli.dependencies).filter((name) => !/^(@gringo|xstate|commander)/.test(name)),
  '@custom-elements-manifest/analyzer',
  '@exodus/bytes',
  '@xstate/react',
  'fastest-levenshtein',
  'lit',
  'make-plural',
  'valibot',
];

export default {
  // The compiler may need such a type to be exported, in order to name it in a declaration.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // vitest.config.ts uses this workspace's packages by their paths.
  ignoreWorkspaces: ['packages/react/test/react-18'],
  ignoreBinaries: ['openssl', 'prlimit'],
  workspaces: {
    // Scripts and tests reach the packages through the paths in tsconfig.json, and axe is read as a file.
    '.': { ignoreDependencies: [...builtByTheRoot, '@gringo/core', 'axe-core', 'pnpm'] },
    'packages/*': { entry: [tests] },
    'packages/core': { entry: [tests], ignoreDependencies: ['@gringo/headless'] },
    'packages/headless': { entry: [tests], ignoreDependencies: ['@gringo/bots'] },
    // React is an optional peer, which only the `/react` entry imports. A test compiles against Preact's types.
    'packages/elements': {
      entry: [tests, 'build/*.ts', 'src/script.ts'],
      ignoreDependencies: ['react', 'preact'],
    },
    'examples/*': { entry: [tests] },
    'examples/server': { entry: [tests, 'src/bots/{worker.js,think.ts}'] },
    'tools/bench': { entry: ['src/elements/{main,page}.ts', 'src/two-seats/{solve,report}.ts'] },
    'tools/soak': { entry: ['host-server.ts'] },
    test: {
      entry: ['**/*.test.ts'],
      // These are copied into projects of their own.
      ignore: ['runtimes/**'],
      ignoreDependencies: ['@arethetypeswrong/cli', 'mermaid', 'publint'],
    },
  },
} satisfies KnipConfig;
