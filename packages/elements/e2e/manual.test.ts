// The manual's HTML and CSS, used as they are printed.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { openPage, openUrl } from './browser.js';
import { elementsScript, ROOT } from './bundles.js';
import { DEVICES } from './players.js';
import { button, moveCount, part } from './seating.js';

/** The first block of code in a page that has this text. */
function sampleWith(text, page = 'elements') {
  const blocks = readFileSync(join(ROOT, `docs/${page}.md`), 'utf8').matchAll(/^```\w+\n(.*?)^```/gms);
  return [...blocks].map(([, code]) => code).find((code) => code.includes(text));
}

/** Saves a page in a project that has the package and some pictures, and gives its `file:` address. */
function saveOnDisk(markup) {
  const folder = mkdtempSync(join(tmpdir(), 'gringo-manual-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(ROOT, 'examples/vue/public'), folder, { recursive: true });
  mkdirSync(join(folder, 'node_modules/gringo/dist/elements'), { recursive: true });
  writeFileSync(join(folder, 'node_modules/gringo/dist/elements/gringo.js'), elementsScript);
  writeFileSync(join(folder, 'index.html'), markup);
  return pathToFileURL(join(folder, 'index.html')).href;
}

test.each(['getting-started', 'elements'])('the first page of %s is full size on a phone', async (name) => {
  const page = await openUrl(saveOnDisk(sampleWith('gringo.js', name)), DEVICES.touch);
  expect(await page.evaluate(() => [innerWidth, visualViewport.scale])).toEqual([360, 1]);
  await button(page, 'Place a Day.').tap();
  await expect.poll(() => moveCount(page)).toBeGreaterThan(0);
});

test('the card art shows in a page that is opened from disk', async () => {
  const page = await openUrl('about:blank');
  const loaded = [];
  page.on('requestfinished', (request) => loaded.push(request.url().split('/').at(-1)));
  await page.goto(saveOnDisk(`${sampleWith('gringo.js')}<style>${sampleWith('--gringo-day-art')}</style>`));
  await expect.poll(() => loaded).toEqual(expect.arrayContaining(['rose.svg', 'wasp.svg']));
});

test.each([
  [360, 640],
  [768, 1024],
  [900, 700],
  [1280, 800],
])('with its room kept, a late script moves no text at %i × %i', async (width, height) => {
  const page = await openPage('<gringo-game></gringo-game><p id="below">Below</p>', {
    script: false,
    css: sampleWith('min-height'),
    viewport: { width, height },
  });
  const before = await page.locator('#below').boundingBox();
  await page.addScriptTag({ url: '/gringo.js' });
  await part(page, 'board').waitFor();
  expect(await page.locator('#below').boundingBox()).toEqual(before);
});
