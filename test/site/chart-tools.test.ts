import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../chromium.js';
import { sampleWith } from '../samples.js';
import { ROOT } from '../shell.js';

const browser = await launchChromium();
afterAll(() => browser.close());

test('Mermaid draws the chart as code, with every state and arrow', async () => {
  const [, code] = /```mermaid\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/chart-as-code.md'), 'utf8'));
  const page = await browser.newPage();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('mermaid/dist/mermaid.min.js') });
  await page.evaluate(async (text) => {
    document.body.innerHTML = (await mermaid.render('chart', text)).svg;
  }, code);
  expect(await page.locator('path.transition').count()).toBeGreaterThanOrEqual(code.match(/-->/g).length);
  expect(await page.locator('.node').allTextContents()).toEqual(
    expect.arrayContaining(['placement', 'expedition.otherStacks', 'penalty.cardGone', 'victory']),
  );
  // Mermaid's manual rules out arrows between the inner states of different parents.
  expect(await page.locator('.statediagram-cluster').count()).toBe(0);
});

test("the manual's relay gives a late inspector the whole of a game that was played in Node", async () => {
  const contents = sampleWith('docs/inspector.md', 'createServer').replace('listen(8080', 'listen(0');
  const alias = {
    gringo: '@gringo/core',
    'gringo/headless': '@gringo/headless',
    'gringo/bots': '@gringo/bots',
  };
  const stdin = {
    contents: contents.replace(/'(gringo[/\w]*)'/g, (_, name) => `'${alias[name]}'`),
    resolveDir: ROOT,
    loader: 'ts',
  };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    write: false,
    platform: 'node',
    tsconfig: join(ROOT, 'tsconfig.json'),
  }).outputFiles;
  const node = spawn(process.execPath, { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => node.kill());
  node.stdin.end(`${text}\nserver.on('listening', () => console.log(server.address().port));`);
  const [port] = await once(node.stdout, 'data');

  const page = await browser.newPage();
  const body = `<script>
    window.received = [];
    addEventListener('message', (event) => received.push(event.data));
    parent.postMessage({ type: '@statelyai.connected' }, '*');
  </script>`;
  await page.route('https://stately.ai/**', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`http://127.0.0.1:${Number(port)}`);
  const [, inspector] = page.frames();
  await inspector.waitForFunction(() => received.at(-1)?.snapshot?.status === 'done');
  const received = await inspector.evaluate(() => window.received);
  expect(received.length).toBeGreaterThan(200);
  expect(JSON.parse(received[0].definition).states).toHaveProperty('elimination');
  expect(received.at(-1).snapshot.context.players).toHaveLength(7);
});
