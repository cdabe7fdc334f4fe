import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, describe, expect, test } from 'vitest';
import { expectAccessible, openUrl, serve } from './browser.js';
import { elementsScript, project, ROOT } from './bundles.js';
import { DEVICES, PRESS, playToTheEnd } from './players.js';

const scratch = mkdtempSync(join(tmpdir(), 'gringo-examples-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Leads `@gringo/…` to the tarball's ES modules, ahead of the examples' own aliases to the source. */
const tarballAliases = [
  'core',
  'core/text',
  'headless',
  'bots',
  'elements/table',
  'elements/game',
  'elements/replay',
].map((name) => ({
  find: new RegExp(`^@gringo/${name}$`),
  replacement:
    project &&
    createRequire(join(project, 'package.json'))
      .resolve(`gringo/${name}`.replace('/core', ''))
      .replace(/\.cjs$/, '.js'),
}));

async function buildExample(name) {
  const outDir = join(scratch, name);
  const resolve = { alias: project ? tarballAliases : [] };
  await build({ root: join(ROOT, 'examples', name), logLevel: 'error', resolve, build: { outDir } });
  const paths = readdirSync(outDir, { recursive: true }).filter((path) =>
    statSync(join(outDir, path)).isFile(),
  );
  const files = Object.fromEntries(
    paths.map((path) => [`/${path.replaceAll(sep, '/')}`, readFileSync(join(outDir, path))]),
  );
  return () => serve({ ...files, '/': files['/index.html'] });
}

/** The plain page is opened from disk, with the script where a build would put it. */
function copyPlainPage() {
  cpSync(join(ROOT, 'examples/plain-html'), join(scratch, 'examples/plain-html'), { recursive: true });
  mkdirSync(join(scratch, 'dist/elements'), { recursive: true });
  writeFileSync(join(scratch, 'dist/elements/gringo.js'), elementsScript);
  return () => pathToFileURL(join(scratch, 'examples/plain-html/index.html')).href;
}

const addressOf = {
  'plain-html': copyPlainPage(),
  vue: await buildExample('vue'),
  svelte: await buildExample('svelte'),
};

/** What each example does once its game is over. */
const afterTheGame = {
  async 'plain-html'(page) {
    await page.reload();
    await page.locator('[part~=victory]').waitFor();
    expect(await page.locator('.state.active').getAttribute('data-state')).toBe('victory');
  },
  async vue(page, press) {
    const log = await page.locator('[part~=log]').innerText();
    expect(log).toMatch(/Rose/);
    expect(log).not.toMatch(/Day|Night|Toucan/);
    expect(await page.locator('[slot=badge-0]').innerText()).toBe(`★${Number(/You win the game/.test(log))}`);
    await press(page.getByRole('button', { name: 'Play again' }));
    await page.getByRole('button', { name: 'Place a Rose.' }).waitFor();
    await expect.poll(() => page.title()).toMatch(/^Your turn/);
    expect(await page.locator('img[slot=portrait-0]').boundingBox()).toEqual(
      await page.locator('[part~=you] [part~=portrait]').boundingBox(),
    );
    const felt = await page
      .locator('[part~=felt]')
      .evaluate((element) => getComputedStyle(element).backgroundImage);
    expect(felt).toContain('rgb(107, 47, 102)');
  },
  async svelte(page, press) {
    const moves = await page.locator('[part~=board]').getAttribute('data-moves');
    await press(page.getByRole('button', { name: 'Review' }));
    await page.locator('gringo-replay [part~=board]').waitFor();
    await page.keyboard.press('End');
    expect(await page.locator('gringo-replay [part~=board]').getAttribute('data-moves')).toBe(moves);
  },
};

describe.each(Object.keys(addressOf))('examples/%s', (name) => {
  test.each(Object.keys(PRESS))('a whole game by %s', async (way) => {
    const page = await openUrl(await addressOf[name](), DEVICES[way]);
    expect(await playToTheEnd(page, PRESS[way])).toBeGreaterThan(1);
    await afterTheGame[name](page, PRESS[way]);
  });

  test.each(['light', 'dark'])('axe finds nothing in the %s theme', async (colorScheme) => {
    const page = await openUrl(await addressOf[name](), { ...DEVICES.touch, colorScheme });
    await page.locator('[part~=move]:not([aria-disabled=true])').first().waitFor();
    await expectAccessible(page);
  });
});
