import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { link, moveCount } from './browser.js';
import { open, rows, storedGames } from './local-page.js';

const storage = JSON.parse(readFileSync(new URL('records/6233263-storage.json', import.meta.url), 'utf8'));

test('a finished game and its rematch, as 6233263 stored them, are listed, and the rematch plays on', async () => {
  const key = `gringo.game.${storage['gringo.last-played']}`;
  const { options, moves } = JSON.parse(storage[key]);
  const page = await open('', storage);
  await expect.poll(() => rows(page).count()).toBe(2);
  await link(page, 'Go on with your game').click();
  await expect.poll(() => moveCount(page), { timeout: 20_000 }).toBe(moves.length);

  await expect
    .poll(
      async () => {
        await page.locator('button[part~=move]').last().dispatchEvent('click');
        return moveCount(page);
      },
      { timeout: 20_000 },
    )
    .toBeGreaterThan(moves.length);
  const after = (await storedGames(page))[key];
  expect([after.options, after.moves.slice(0, moves.length)]).toEqual([options, moves]);
});
