// The tarball inside other people's frameworks and runtimes. The programs are in runtimes/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync, transformSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { launchChromium } from './chromium.js';
import { project, scratch } from './projects.js';
import { samplesIn } from './samples.js';
import { attempt, ROOT } from './shell.js';

cpSync(join(ROOT, 'test/runtimes'), join(scratch, 'app'), { recursive: true });
const app = project('app', inject('tarballs').whole);
const node = (...args) => attempt(app.path, 'node', ...args);

test('Redux Toolkit stores snapshots, records and states, and runs the rules on a draft, with no complaint', () => {
  expect(node('redux.js')).toMatchObject({ stderr: '', stdout: 'gameWon victory victory\n', status: 0 });
});

test("Jest's jsdom runs the engine and the hooks with no set-up", () => {
  const { status, stderr } = node(
    'node_modules/jest/bin/jest.js',
    '--env=jsdom',
    '--testMatch',
    '**/*.jest.cjs',
  );
  expect(stderr).toMatch(/Tests: +4 passed, 4 total/);
  expect(status).toBe(0);
});

test("on the manual's channel for ws, a bad frame closes that socket alone", () => {
  const { code } = samplesIn('docs/wire.md').find(({ code }) => /export \w+ socketChannel/.test(code));
  app.write('socket-channel.js', transformSync(code, { loader: 'ts' }).code);
  expect(node('sockets.js')).toMatchObject({
    stderr: '',
    stdout: 'oversized 1009 disconnected\nmalformed 1007 disconnected\nvictory\n',
    status: 0,
  });
});

// Hermes is published for x64 alone.
const hermesFolder =
  process.arch === 'x64' && { linux: 'linux64', darwin: 'osx', win32: 'win64' }[process.platform];

test.runIf(hermesFolder)("Hermes plays a game, compiled by React Native's Babel preset", () => {
  const { outputFiles } = buildSync({
    entryPoints: [join(app.path, 'react-native.cjs')],
    conditions: ['react-native'],
    bundle: true,
    write: false,
  });
  const { code } = createRequire(join(app.path, 'package.json'))('@babel/core').transformSync(
    outputFiles[0].text,
    {
      cwd: app.path,
      filename: 'bundle.js',
      compact: false,
      presets: [
        [
          'module:@react-native/babel-preset',
          { enableBabelRuntime: false, unstable_transformProfile: 'hermes-stable' },
        ],
      ],
    },
  );
  const hermes = join(app.path, 'node_modules/hermes-engine-cli', `${hermesFolder}-bin/hermes`);
  const result = { errors: [], english: true, russian: true, replayed: 'victory' };
  expect(app.run(hermes, '-w', app.write('bundle.js', code))).toBe(`${JSON.stringify(result)}\n`);
});

describe("in Chromium, on Vite's development server", () => {
  let vite, address, browser;
  beforeAll(async () => {
    const env = { ...process.env, NODE_ENV: 'development' };
    vite = spawn('node', ['serve-pages.js'], { cwd: app.path, env, stdio: ['ignore', 'pipe', 'inherit'] });
    address = String(await once(vite.stdout, 'data')).trim();
    browser = await launchChromium();
  });
  afterAll(async () => {
    vite?.kill();
    await browser?.close();
  });

  /** The test fails if the framework warns of anything. */
  async function open(name) {
    const page = await browser.newPage();
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => /error|warning/.test(message.type()) && problems.push(message.text()));
    onTestFinished(() => expect(problems).toEqual([]));
    page.setDefaultTimeout(60_000);
    await page.goto(`${address}${name}.html`);
    return page;
  }

  /** Presses the first button, and waits for the player's next turn or for the end. */
  async function move(page) {
    const told = await page.locator('li').count();
    await page.locator('button').first().dispatchEvent('click');
    await page.locator('li').nth(told).waitFor();
    await page.locator('button, output').first().waitFor();
  }

  async function playToTheEnd(page) {
    while ((await page.locator('output').count()) === 0) await move(page);
    expect(await page.locator('output').textContent()).toBe('victory');
    expect(await page.locator('li').last().textContent()).toContain('wins the game');
  }

  test.each(['svelte', 'vue'])('%s plays a game with everything kept in its deep proxies', async (name) => {
    await playToTheEnd(await open(name));
  });

  test('a game goes on when the component that calls useTable is edited under Fast Refresh', async () => {
    const page = await open('react');
    await move(page);
    await move(page);
    const log = await page.locator('li').allTextContents();

    app.write(
      'pages/Game.jsx',
      readFileSync(join(app.path, 'pages/Game.jsx'), 'utf8').replace('Before', 'After'),
    );
    await page.getByText('After the edit').waitFor();
    expect(await page.locator('li').allTextContents()).toEqual(log);
    await playToTheEnd(page);
  });
});
