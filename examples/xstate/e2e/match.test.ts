import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { button, clickToTheEnd, moveCount, newPage } from '../../web/e2e/browser.js';

const outDir = mkdtempSync(join(tmpdir(), 'gringo-xstate-'));
const config = { root: fileURLToPath(new URL('..', import.meta.url)), logLevel: 'error', build: { outDir } };
await build(config);
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
afterAll(async () => {
  await server.close();
  rmSync(outDir, { recursive: true });
});

async function openMatch() {
  const page = await newPage();
  // The bots and the table pause for a person to follow them, which a test need not wait for.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (callback, ms) => wait(callback, ms > 500 ? ms / 20 : ms);
  });
  await page.goto(server.resolvedUrls.local[0]);
  return page;
}

const wins = async (page) => (await page.locator('output').textContent()).match(/\d/g).map(Number);

test('a match is played to its end, through a reload in mid-round', { timeout: 600_000 }, async () => {
  const page = await openMatch();
  await button(page, 'Place a Night.').click();
  await expect.poll(() => moveCount(page), { timeout: 60_000 }).toBeGreaterThanOrEqual(3);
  const before = await moveCount(page);
  await page.reload();
  expect(await moveCount(page)).toBeGreaterThanOrEqual(before);
  await page.locator('gringo-chart [part~=active]').first().waitFor();

  for (let played = 1; ; played++) {
    await clickToTheEnd(page);
    const score = await wins(page);
    expect(score.reduce((sum, each) => sum + each)).toBe(played);
    await page.locator('gringo-chart [data-state=victory][part~=active]').waitFor();
    if (played === 3 || score.includes(2)) break;
    await button(page, 'Next game').click();
    await page.locator('[part~=victory]').waitFor({ state: 'detached' });
  }
  await button(page, 'New match').click();
  expect(await wins(page)).toEqual([0, 0, 0]);
});

test('the inspector gets the match, with the game as its child', async () => {
  const page = await openMatch();
  await button(page, 'Place a Night.').click();
  const body = `<script>
    window.received = [];
    addEventListener('message', (event) => received.push(event.data));
    opener.postMessage({ type: '@statelyai.connected' }, '*');
  </script>`;
  await page
    .context()
    .route('https://stately.ai/**', (route) => route.fulfill({ contentType: 'text/html', body }));
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByText('Inspect every card').click(),
  ]);
  await popup.waitForFunction(() =>
    window.received?.some(({ snapshot }) => snapshot?.context?.happened?.length),
  );
  const actors = await popup.evaluate(() => received.filter(({ type }) => type === '@xstate.actor'));
  expect(actors.map(({ name, parentId }) => [name, parentId])).toEqual([
    ['match', undefined],
    ['game', actors[0].sessionId],
  ]);
});
