import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const PACKAGES = ['core', 'headless', 'bots', 'react'];

export const scratch = mkdtempSync(join(tmpdir(), 'gringo-packages-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A user's shell has none of the variables that npm and pnpm set for a script. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|pnpm_|NODE_PATH|NODE_ENV)/i.test(name),
  ),
);

export function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', timeout: 500_000 });
  } catch (error) {
    throw new Error(`${command} ${args.join(' ')} failed:\n${error.stdout}${error.stderr}`);
  }
}

/** The tarballs of what is built: `gringo`'s, and those of the four packages. */
export function pack() {
  run(ROOT, 'pnpm', '--filter', './packages/*', 'pack', '--pack-destination', scratch);
  run(ROOT, 'pnpm', '--config.ignore-scripts=true', 'pack', '--pack-destination', scratch);
  const find = (pattern) =>
    join(
      scratch,
      readdirSync(scratch).find((name) => pattern.test(name)),
    );
  return { whole: find(/^gringo-\d/), parts: PACKAGES.map((name) => find(new RegExp(`^gringo-${name}-`))) };
}

/** An empty project outside the checkout, with these installed by npm. */
export function project(name, ...dependencies) {
  const path = join(scratch, name);
  mkdirSync(path);
  const write = (file, text) => {
    writeFileSync(join(path, file), text);
    return file;
  };
  write('package.json', '{ "private": true, "type": "module" }');
  run(path, 'npm', 'install', '--prefer-offline', '--no-audit', ...dependencies);
  return {
    path,
    write,
    run: (...command) => run(path, ...command),
    compile(files, options) {
      const compilerOptions = {
        strict: true,
        target: 'es2022',
        jsx: 'react-jsx',
        declaration: true,
        outDir: 'out',
        rootDir: '.',
        types: [],
        ...options,
      };
      write('tsconfig.json', JSON.stringify({ compilerOptions, files }));
      return run(path, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'));
    },
  };
}

export const entriesOf = {
  whole: {
    core: 'gringo',
    text: 'gringo/text',
    headless: 'gringo/headless',
    bots: 'gringo/bots',
    react: 'gringo/react',
  },
  parts: {
    core: '@gringo/core',
    text: '@gringo/core/text',
    headless: '@gringo/headless',
    bots: '@gringo/bots',
    react: '@gringo/react',
  },
};

/** A program that plays a whole game, and shows that every entry point shares one core. */
export function wholeGame(load, entries) {
  return `(async () => {
    const [core, text, headless, bots] = [${['core', 'text', 'headless', 'bots'].map((name) => `await ${load}('${entries[name]}')`)}];
    const table = headless.createTable({ players: 3, bots: [bots.randomBot(), bots.heuristicBot(), bots.searchBot({ iterations: 20 })] });
    const view = await table.finished;
    const shared = [() => table.seat(9), () => bots.searchBot({ iterations: 0 }), () => text.playerName(9, view)].every((mistake) => {
      try { mistake(); } catch (error) { return error instanceof core.GringoError; }
    });
    console.log(text.describeEvent(table.spectator().getSnapshot().events.at(-1), view, 'en'), shared);
  })();`;
}

export const WON = / wins the game .*\. true\n$/;
