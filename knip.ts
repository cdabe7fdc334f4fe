// Finds files, exports and dependencies that nothing uses. The entries are files that are run, and not imported.
import type { KnipConfig } from 'knip';
import terminal from './examples/terminal/package.json' with { type: 'json' };

const tests = '{test,e2e}/**/*.test.{ts,tsx}';

/** An install from git has only the root's dependencies, so the root lists what it builds from other folders. */
const builtByTheRoot = [
  ...Object.keys(terminal.dependencies).filter((name) => !/^(@gringo|xstate)/.test(name)),
  '@custom-elements-manifest/analyzer',
  '@xstate/react',
  'lit',
];

export default {
  // The compiler may need such a type to be exported, in order to name it in a declaration.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // vitest.config.ts uses this workspace's packages by their paths.
  ignoreWorkspaces: ['packages/react/test/react-18'],
  workspaces: {
    '.': { entry: ['scripts/docs/site.js'], ignoreDependencies: [...builtByTheRoot, 'pnpm'] },
    'packages/*': { entry: [tests, '{build,scripts}/*.ts'] },
    'examples/*': { entry: [tests] },
    'examples/server': { entry: [tests, 'src/bots/{worker.js,think.ts}'] },
    bench: { entry: ['src/elements/{main,page}.ts', 'src/two-seats/{solve,report}.ts'] },
    test: {
      entry: ['**/*.test.ts'],
      // These are copied into projects of their own.
      ignore: ['runtimes/**', 'released/program.tsx'],
      ignoreDependencies: ['@arethetypeswrong/cli', 'publint'],
    },
  },
} satisfies KnipConfig;
