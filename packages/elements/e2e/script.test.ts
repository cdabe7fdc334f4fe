import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { randomGame } from '../test/games.js';
import { openPage, openUrl } from './browser.js';
import { elementsScript } from './bundles.js';

test('properties that are set before the script is loaded take effect, and loading it twice does no harm', async () => {
  const page = await openPage('<gringo-replay></gringo-replay><gringo-chart></gringo-chart>', {
    script: false,
  });
  await page.evaluate((record) => {
    Object.assign(document.querySelector('gringo-replay'), { record, move: 4, noCoach: true });
    const restore = { ...record, moves: [] };
    document.querySelector('gringo-chart').connection = gringo.headless.createTable({ restore }).spectator();
  }, randomGame(6).record);
  const globals = () =>
    page.evaluate(() => Object.keys(window).filter((name) => !/^(lit|reactiveElement)/.test(name)));
  const before = await globals();
  await page.addScriptTag({ url: '/gringo.js' });
  await page.addScriptTag({ url: '/gringo.js?again' });
  expect(await page.locator('[part~=board]').getAttribute('data-moves')).toBe('4');
  expect(await page.locator('.state.active').getAttribute('data-state')).toBe('placement');
  expect(await globals()).toEqual([...before, 'Gringo']);
});

test.each([
  ['', 'Round 1 · Placement'],
  ['lang="ru"', 'Раунд 1 · Выкладка'],
])('the two lines alone are a game, from disk and with no encoding named: %s', async (lang, heading) => {
  const folder = mkdtempSync(join(tmpdir(), 'gringo-two-lines-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'game.html');
  writeFileSync(join(folder, 'gringo.js'), elementsScript);
  writeFileSync(
    file,
    `<script src="gringo.js"></script>\n<gringo-game players="4" bots="hard" ${lang}></gringo-game>`,
  );
  const page = await openUrl(pathToFileURL(file).href);
  expect(await page.evaluate(() => document.characterSet)).not.toBe('UTF-8');
  expect(await page.locator('[part~=toolbar]').innerText()).toContain(heading);
  await page.locator('[part~=move]').first().click();
  await page.locator('[part~=board]:not([data-moves="0"])').waitFor();
});
