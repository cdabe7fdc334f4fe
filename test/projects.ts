import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { attempt, ROOT, run } from './shell.js';

export const PACKAGES = ['core', 'headless', 'bots', 'online', 'react', 'elements'];

export const scratch = mkdtempSync(join(tmpdir(), 'gringo-packages-'));
afterAll(() => rmSync(scratch, { recursive: true }), 120_000);

/** What a fresh clone would hold if the working tree were committed. */
export function copyOfTheRepository(name) {
  const path = join(scratch, name);
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((each) => each && existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, file), join(path, file));
  }
  return path;
}

/** A project outside the checkout, with these installed by npm. It is empty unless the folder was filled first. */
export function project(name, ...dependencies) {
  const path = join(scratch, name);
  mkdirSync(path, { recursive: true });
  const write = (file, text) => {
    writeFileSync(join(path, file), text);
    return file;
  };
  if (!existsSync(join(path, 'package.json'))) write('package.json', '{ "private": true, "type": "module" }');
  run(path, 'npm', 'install', '--prefer-offline', '--no-audit', ...dependencies);
  return {
    path,
    write,
    run: (...command) => run(path, ...command),
    /** Gives the compiler's complaints. */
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
      const { stdout, stderr, error } = attempt(
        path,
        process.execPath,
        join(ROOT, 'node_modules/typescript/bin/tsc'),
      );
      return `${error ?? ''}${stdout}${stderr}`;
    },
  };
}

export const entriesOf = {
  whole: {
    core: 'gringo',
    text: 'gringo/text',
    headless: 'gringo/headless',
    bots: 'gringo/bots',
    server: 'gringo/server',
    client: 'gringo/client',
    react: 'gringo/react',
    elements: 'gringo/elements',
  },
  parts: {
    core: '@gringo/core',
    text: '@gringo/core/text',
    headless: '@gringo/headless',
    bots: '@gringo/bots',
    server: '@gringo/online/server',
    client: '@gringo/online/client',
    react: '@gringo/react',
    elements: '@gringo/elements',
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
