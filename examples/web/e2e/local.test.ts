import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { makeRecord, parseRecord, replay } from '@gringo/core';
import { preview } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { bid, everyonePlaces, place, reveal } from '../../../packages/core/test/play.js';
import {
  buildPage,
  button,
  clickToTheEnd,
  expectAccessible,
  moveCount,
  newVisitor,
  phase,
} from './browser.js';

const outDir = await buildPage({ VITE_INSPECTOR_URL: '/inspector.html' });
const server = await preview({
  configFile: false,
  build: { outDir },
  preview: { host: '127.0.0.1', port: 0 },
});
const [url] = server.resolvedUrls.local;
afterAll(() => server.close());

const savedGame = (moves, bots) =>
  JSON.stringify({ ...makeRecord({ players: bots.length, seed: 'top-secret' }, moves), meta: { bots } });
const stored = async (page) =>
  parseRecord(await page.evaluate(() => localStorage.getItem('gringo.game'))).record;

async function open(saved, options) {
  const page = await newVisitor(options);
  await page.goto(url);
  if (saved) {
    await page.evaluate((text) => localStorage.setItem('gringo.game', text), saved);
    await page.reload();
  }
  return page;
}

/** Runs the page's timers fifty times as fast. */
const hurry = (page) =>
  page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, ms = 0) => setTimeout(callback, ms / 50);
  });

test('a whole game by mouse, with markup for a name, then a rematch', async () => {
  const page = await open();
  await expectAccessible(page);
  await page.getByLabel('Name of player 1').fill('<img src=x onerror=alert(1)>');
  await page.getByLabel('Continent of player 1').selectOption('asia');
  await page.getByLabel('Who is player 2').selectOption('hard');
  await hurry(page);
  await button(page, 'Deal the cards').click();
  await page.locator('.chart').waitFor();

  await clickToTheEnd(page);
  expect(await page.locator('.name').first().textContent()).toBe('<img src=x onerror=alert(1)>');
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.locator('.leaf.active').getAttribute('data-state')).toBe('victory');
  expect(await page.locator('.arrow.lit').count()).toBeGreaterThan(1);
  await expectAccessible(page);

  const first = await stored(page);
  expect(replay(first).events.at(-1).type).toBe('gameWon');
  await button(page, 'Rematch').click();
  const second = await stored(page);
  expect(second.options.players).toEqual(first.options.players);
  expect(second.options.seed).not.toBe(first.options.seed);
});

test('a whole game by keyboard, on a phone, between two people who share it', async () => {
  const page = await open(savedGame([], [null, null]), {
    viewport: { width: 360, height: 740 },
    colorScheme: 'dark',
  });
  await hurry(page);
  const checked = new Set();
  for (let now = await phase(page); now !== 'victory'; now = await phase(page)) {
    if (!checked.has(now)) await expectAccessible(page);
    checked.add(now);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
  }
  await page.locator('.victory').waitFor();
  expect(replay(await stored(page)).events.at(-1).type).toBe('gameWon');
});

test.each([
  ['placement', everyonePlaces(7)],
  ['auction', [...everyonePlaces(7), bid(0, 1)]],
  ['expedition', [...everyonePlaces(7), bid(0, 7), reveal(0, 0)]],
  ['penalty', [...everyonePlaces(7, 'night'), bid(0, 7), reveal(0, 0)]],
])('the %s is accessible with seven seats, in both themes and languages', async (expected, moves) => {
  const page = await open(savedGame(moves, Array(7).fill(null)), { viewport: { width: 360, height: 740 } });
  if (await button(page, 'Show my cards').isVisible()) await button(page, 'Show my cards').click();
  await page.locator('.chart').waitFor();
  expect(await phase(page)).toBe(expected);
  await expectAccessible(page);
  await button(page, 'Dark').click();
  await button(page, 'Русский').click();
  expect(await page.getByRole('status').textContent()).toContain('ваш ход');
  await expectAccessible(page);
});

test("people who share a device never see each other's cards", async () => {
  const page = await open(savedGame([], [null, null]));
  await button(page, 'Show my cards').click();
  await button(page, 'Place a Night.').click();
  await page.getByText('Pass the device to Europe.').waitFor();
  expect(await page.locator('.card-face').count()).toBe(0);
  await button(page, 'Show my cards').click();
  expect(await page.locator('.board').innerHTML()).not.toMatch(/card-face|Night/);
  expect(await page.locator('.log').textContent()).not.toContain('Night');
});

test('a card under the pointer does not move its own button away', async () => {
  const page = await open(savedGame([], [null, 'easy']));
  const card = button(page, 'Place a Night.');
  const box = await card.boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height - 1);
  expect(await card.evaluate((element) => element.matches(':hover'))).toBe(true);
  expect(await card.boundingBox()).toEqual(box);
});

test('a double click moves once', async () => {
  const page = await open(savedGame([...everyonePlaces(2), ...everyonePlaces(2), bid(0, 4)], [null, 'easy']));
  await button(page, 'Turn over your own top card.').dblclick({ delay: 80 });
  expect(await moveCount(page)).toBe(6);
  await button(page, 'Turn over your own top card.').click();
  await expect.poll(() => moveCount(page)).toBe(7);
});

test('a finished expedition stays on screen with its deciding card', async () => {
  const page = await open(savedGame([...everyonePlaces(2), bid(0, 2), reveal(0, 0)], [null, 'easy']));
  await button(page, "Turn over Europe's top card.").click();
  await page.locator('[data-seat="1"] .deciding .up').waitFor();
  expect(await page.getByRole('status').textContent()).toContain('now has 1 Toucan');
  await button(page, 'Next round').click();
  expect(await page.locator('.board .card').count()).toBe(0);
});

test('a reload goes on with the game, and a second tab takes it over', async () => {
  const page = await open(savedGame([], [null, 'normal', 'easy']));
  await button(page, 'Place a Night.').click();
  await page.reload();
  await button(page, 'Bid 1.').waitFor();
  expect((await stored(page)).moves[0]).toEqual(place(0, 'night'));
  expect(await moveCount(page)).toBe(3);

  const second = await page.context().newPage();
  await second.goto(url);
  await button(second, 'Bid 1.').click();
  await page.getByText('The game has gone on in another tab.').waitFor();
});

test('a broken saved game is explained, and can still be downloaded', async () => {
  const broken = savedGame([place(1)], [null, 'easy']);
  const page = await open(broken);
  expect(await page.getByRole('alert').textContent()).toContain('Move 1 (not-your-turn)');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(broken);
  await page
    .getByLabel('Open a saved game')
    .setInputFiles({ name: 'x.json', mimeType: 'application/json', buffer: Buffer.from('{') });
  await page.getByText('not valid JSON').waitFor();
});

test('a game can be downloaded, opened, stepped through and played on', async () => {
  const worked = fileURLToPath(
    new URL('../../../packages/core/test/records/worked-auction.json', import.meta.url),
  );
  const page = await open(
    readFileSync(worked, 'utf8').replace(
      '"moves"',
      '"meta":{"bots":[null,null,null,null,null,null]},"moves"',
    ),
  );
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  await button(page, 'New game').click();
  await page.getByLabel('Open a saved game').setInputFiles(await download.path());
  await button(page, 'Last move').click();
  await page.getByText('Move 14 of 14').waitFor();
  await page.locator('.active[data-state="ownCards"]').waitFor();
  await button(page, 'Back').click();
  await page.getByLabel('Seen by').selectOption('Africa');
  expect([await phase(page), await page.locator('.peek').count()]).toEqual(['auction', 1]);
  await expectAccessible(page);
  await button(page, 'Play on from here').click();
  await page.getByText('Pass the device to Europe.').waitFor();
});

test('an inspector opened late in a long game gets the chart and every snapshot, and no secret', async () => {
  const page = await open(
    savedGame([], Array(7).fill('normal')).replace('"toucansToWin":2', '"toucansToWin":5'),
  );
  await page.context().route('**/inspector.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<script>
        window.received = [];
        addEventListener('message', (event) => received.push(event.data));
        opener.postMessage({ type: '@statelyai.connected' }, '*');
      </script>`,
    }),
  );
  await hurry(page);
  await expect.poll(() => moveCount(page), { timeout: 60_000 }).toBeGreaterThan(120);
  const [inspector] = await Promise.all([
    page.waitForEvent('popup'),
    button(page, "Open Stately's inspector").click(),
  ]);
  await inspector.waitForFunction(() =>
    window.received?.some(
      ({ snapshot }) => snapshot?.context.moveCount > 125 && window.received.length > 250,
    ),
  );
  const received = await inspector.evaluate(() => window.received);

  expect(received.filter(({ type }) => type === '@xstate.actor')).toEqual([received[0]]);
  expect(JSON.parse(received[0].definition).states).toHaveProperty('elimination');
  const counts = new Set(
    received
      .filter(({ type }) => type === '@xstate.snapshot')
      .map(({ snapshot }) => snapshot.context.moveCount),
  );
  expect([...counts].slice(0, 100)).toEqual([...Array(100).keys()]);
  expect(
    new Set(received.filter(({ event }) => event?.type === 'place').map(({ event }) => event.face)),
  ).toEqual(new Set([null]));
  expect(JSON.stringify(received)).not.toContain('top-secret');
});
