import { expect, test } from 'vitest';
import { expectAccessible } from './browser.js';
import { button, focused, moveCount, moveNames, openTable, part, play, textOf } from './seating.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

test("it tells this game's rules in its nouns, on a phone's screen, and stays while others move", async () => {
  const game = { rules: { toucansToWin: 3, days: 4, penalty: 'skull' } };
  const page = await openTable({ game, viewer: 1, ...PHONE });
  await page.locator('gringo-table').evaluate((table) => table.setAttribute('nouns', 'Rose, Wasp, Ribbon'));
  await button(page, 'How to play').tap();
  await play(page, 'D');
  const rules = await textOf(page, 'rules');
  expect(rules).toMatch(/4 Roses and 1 Wasp.*3 Ribbons.*the Wasp's owner picks/);
  expect(rules).not.toMatch(/Day|Night|Toucan/);
  const { y, height } = await part(page, 'rules').boundingBox();
  expect([y >= 0, y + height <= 641]).toEqual([true, true]);
  await expectAccessible(page);
  await button(page, 'Back to the game').tap();
  expect(await moveNames(page)).toEqual(['Place a Rose.', 'Place a Wasp.']);
});

test('a spectator has it too, in their language', async () => {
  const page = await openTable({ viewer: 'spectator', lang: 'ru' });
  await button(page, 'Как играть').click();
  expect(await textOf(page, 'rules')).toMatch(/^[^a-z]{200,}$/i);
});

test('Enter opens and closes it, and one Enter too many makes no move', async () => {
  const page = await openTable();
  await button(page, 'How to play').focus();
  await page.keyboard.press('Enter');
  expect(await focused(page)).toBe('Back to the game');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  expect([await part(page, 'rules').count(), await moveCount(page)]).toEqual([0, 0]);
});
