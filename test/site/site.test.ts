import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { openUrl } from '../../packages/elements/e2e/browser.js';
import { deadLinksIn } from '../../tools/docs/checks.js';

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

const SCREENS = [
  ['a laptop', 1366, 650],
  ['a tablet', 820, 1100],
  ['a phone', 360, 640],
];

/** Opens the front page, and scrolls until the top of the game and its chart meets the toolbar. */
async function openFrontPage(viewport) {
  const page = await openUrl(address('index.html'), { viewport });
  await page
    .locator('gringo-game')
    .evaluate((game) => Object.assign(game, { bots: 'easy', pace: 0, seed: 's8' }));
  await page.getByRole('button', { name: 'Place a Night.' }).waitFor();
  const toolbar = await page.locator('.tsd-page-toolbar').boundingBox();
  const { y } = await page.locator('.game-and-chart').boundingBox();
  await page.evaluate((top) => scrollTo(0, top), y - toolbar.height);
  return page;
}

test.each(SCREENS)(
  "on %s, the front page's lit state and the move stay in view with no more scrolling, until victory",
  async (_, width, height) => {
    const page = await openFrontPage({ width, height });
    const lit = page.locator('gringo-chart .active:not(.compound)');
    const next = page.locator('gringo-game :is(button[part~=move], [part~=victory])').last();
    const shareInView = (node) =>
      new Promise((resolve) =>
        new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(node),
      );
    const seen = new Set();
    while (!seen.has('victory')) {
      await next.waitFor();
      for (const each of [next, lit])
        await expect.poll(() => each.evaluate(shareInView), { timeout: 10_000 }).toBeGreaterThan(0.9);
      seen.add(await lit.getAttribute('data-state'));
      // Playwright's own click may scroll the page.
      await next.dispatchEvent('click');
    }
    expect([...seen]).toEqual(expect.arrayContaining(['placement', 'ownCards', 'otherStacks']));
  },
);

test.each(SCREENS)('on %s, the chart scrolls under the toolbar, not over it', async (_, width, height) => {
  const page = await openFrontPage({ width, height });
  const { y, height: tall } = await page.locator('.game-and-chart').boundingBox();
  await page.evaluate((down) => scrollBy(0, down), y + tall - 60);
  const chart = await page.locator('gringo-chart').boundingBox();
  expect(chart.y).toBeLessThan(20);
  const isToolbarOnTop = await page.evaluate(
    (x) => document.elementFromPoint(x, 20).closest('.tsd-page-toolbar') !== null,
    chart.x + chart.width / 2,
  );
  expect(isToolbarOnTop).toBe(true);
});

test('the API reference lists every entry, and leads to each element, as its class and the manual do', async () => {
  const page = await openUrl(address('index.html'));
  await page.locator('.site-menu').getByRole('link', { name: 'API reference' }).click();
  for (const name of ['gringo', 'gringo/server', 'gringo/elements/react', 'gringo/elements/gringo.js']) {
    await page.getByRole('cell', { name, exact: true }).waitFor();
  }
  for (const path of ['API_reference', 'Elements', '../classes/gringo_elements.GringoTableElement']) {
    await page.goto(address(`documents/${path}.html`));
    await page.locator('.col-content a[href$="_gringo-table_.html"]').first().click();
    await page.getByRole('cell', { name: 'clock-offset', exact: true }).waitFor();
  }
  const menus = await page.locator('.col-sidebar a').allTextContents();
  expect(menus).toEqual(expect.arrayContaining(['Attributes', '<gringo-replay>']));
  expect(menus.filter((text) => text.trim() === '')).toEqual([]);
});

test.each([
  ['<gringo-table>', '_gringo-table_.html'],
  ['gringo-game', '_gringo-game_.html'],
  ['clock-offset', '_gringo-table_.html#attributes'],
  ['--gringo-felt', '_gringo-game_.html#css-properties'],
])("a search for %s leads first to that element's reference", async (query, path) => {
  const page = await openUrl(address('documents/React.html'));
  await page.locator('#tsd-search-trigger').click();
  await page.locator('#tsd-search-input').pressSequentially(query);
  await page.locator('#tsd-search-results li').first().getByText(query).waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.waitForURL((url) => url.href.endsWith(path));
});

test('a dead anchor, or a link to no page, is found', () => {
  const links = '<a href="React.html#hooks"></a><a href="React.html#gone"></a><a href="Gone.html"></a>';
  writeFileSync(join(site, 'documents/probe.html'), links);
  expect(deadLinksIn(site)).toEqual([expect.stringMatching(/#gone/), expect.stringMatching(/Gone.html/)]);
  rmSync(join(site, 'documents/probe.html'));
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
