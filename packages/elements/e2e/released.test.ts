import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openPage } from './browser.js';
import { moveCount, part } from './seating.js';

const storage = JSON.parse(readFileSync(new URL('records/6233263-storage.json', import.meta.url), 'utf8'));

test('a game that the element of 6233263 stored opens whole, and plays on', async () => {
  const { options, moves } = JSON.parse(storage['my-game']);
  const page = await openPage('');
  await page.evaluate((entries) => {
    Object.assign(localStorage, entries);
    document.querySelector('main').innerHTML +=
      '<gringo-game pace="0" storage-key="my-game" players="3" bots="easy" names="North,Юг 🦜" penalty="skull"></gringo-game>';
  }, storage);
  await expect.poll(() => moveCount(page), { timeout: 20_000 }).toBe(moves.length);

  await expect
    .poll(
      async () => {
        await part(page, 'move').first().dispatchEvent('click');
        return moveCount(page);
      },
      { timeout: 20_000 },
    )
    .toBeGreaterThan(moves.length);
  const after = await page.locator('gringo-game').evaluate(({ table }) => table.save());
  expect([after.options, after.moves.slice(0, moves.length)]).toEqual([options, moves]);
});
