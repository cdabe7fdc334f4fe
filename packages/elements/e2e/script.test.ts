import { expect, test } from 'vitest';
import { randomGame } from '../test/games.js';
import { openPage } from './browser.js';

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
  expect(await globals()).toEqual(before);
});

test('the script has no xstate: given an inspector, a game says so and goes on', async () => {
  const page = await openPage('<gringo-game pace="0"></gringo-game>');
  const warning = page.waitForEvent('console', (message) => message.type() === 'warning');
  await page.locator('gringo-game').evaluate((game) => {
    game.options = { inspect() {} };
  });
  expect((await warning).text()).toMatch(/options\.inspect is ignored\. Import 'gringo\/elements'/);
  await page.getByRole('button', { name: 'Place a Day.' }).click();
  await page.locator('[part~=board][data-moves="4"]').waitFor();
});
