import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { openUrl } from '../../packages/elements/e2e/browser.js';

const site = mkdtempSync(join(tmpdir(), 'gringo-site-'));
afterAll(() => rmSync(site, { recursive: true }));
const cwd = fileURLToPath(new URL('../..', import.meta.url));
execFileSync(process.execPath, ['--import', 'tsx', 'tools/docs/build.ts', site], { cwd, stdio: 'inherit' });

const address = (page) => pathToFileURL(join(site, page)).href;
const pagesIn = (folder) => readdirSync(join(site, folder)).map((name) => `${folder}/${name}`);

test('the front page plays a game from file://, and the chart beside it follows', async () => {
  const page = await openUrl(address('index.html'), { viewport: { width: 1366, height: 768 } });
  const [game, chart] = [page.locator('gringo-game'), page.locator('gringo-chart')];
  await game.evaluate((element) => element.setAttribute('seed', 'site'));
  await game.getByRole('button', { name: 'Place a Night.' }).click();
  await game
    .getByRole('button', { name: 'Bid 1.', exact: true })
    .or(game.getByRole('button', { name: 'Pass.' }))
    .first()
    .click();
  await chart.locator('[aria-current]:not([data-state=placement])').first().waitFor();
  const [left, right] = await Promise.all([game.boundingBox(), chart.boundingBox()]);
  expect(right.x).toBeGreaterThanOrEqual(left.x + left.width);
});

test("the rules page steps through the rulebook's worked auction", async () => {
  const page = await openUrl(address('documents/The_rules.html'));
  expect(await page.locator('gringo-replay').count()).toBe(7);
  expect(await page.locator('[part~=caption]').allTextContents()).toEqual(
    Array(7).fill(expect.stringMatching(/\w/)),
  );
  const auction = page.locator('figure', { hasText: 'worked auction' });
  for (let move = 0; move < 8; move++) await auction.getByRole('button', { name: 'Next move' }).click();
  await auction.getByText('Africa wins the auction and must turn over 5 cards.').first().waitFor();
  await auction.getByText('so Africa travels (rule 12)').waitFor();
});

test('the theming sample follows its style sheet', async () => {
  const page = await openUrl(address('documents/Elements.html'));
  await page.locator('#theme-source').fill('#themed::part(name) { color: rgb(1, 2, 3) }');
  const name = page.locator('#themed [part~=name]').first();
  expect(await name.evaluate((element) => getComputedStyle(element).color)).toBe('rgb(1, 2, 3)');
});

test('the API reference is in plain sight, and the elements have theirs', async () => {
  const page = await openUrl(address('documents/Element_reference.html'));
  await page.locator('.site-menu').getByRole('link', { name: 'API: gringo/headless' }).waitFor();
  for (const name of ['storage-key', 'gringo-event', 'felt', '--gringo-felt']) {
    await page.getByRole('cell', { name, exact: true }).first().waitFor();
  }
});

test('no page of the manual or of a package scrolls sideways on a phone, in whole or in part', async () => {
  const page = await openUrl(address('index.html'), { viewport: { width: 360, height: 640 } });
  const tooWide = [];
  for (const path of ['index.html', ...pagesIn('documents'), ...pagesIn('modules')]) {
    await page.goto(address(path));
    const scrolls = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('.col-content :is(pre, table)')].some(
        (element) => element.scrollWidth > element.clientWidth + 1,
      ),
    );
    if (scrolls) tooWide.push(path);
  }
  expect(tooWide).toEqual([]);
});
