import { readFileSync } from 'node:fs';
import { replay } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { bid, everyonePlaces, place } from '../../../packages/core/test/play.js';
import { board, button, clickToTheEnd, link, moveCount, newPage } from './browser.js';
import {
  chooseFile,
  currentGame,
  downloadedText,
  gameText,
  open,
  openGame,
  rows,
  storedGames,
  url,
} from './local-page.js';

const fixture = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const auction = gameText([...everyonePlaces(3, 'night'), bid(0, 1)], [null, null, null]);
const expectMoves = (page, count) => expect.poll(() => moveCount(page), { timeout: 20_000 }).toBe(count);

describe('games that 7305c26 stored', () => {
  test("the page's stored game is in the list, outlasts a new deal, and plays on", async () => {
    const storage = JSON.parse(fixture('records/released-storage.json'));
    const before = JSON.parse(storage['gringo.game']);
    const page = await open('', storage);
    expect(await link(page, 'Go on with your game').isVisible()).toBe(true);
    await button(page, 'Deal the cards').click();
    await link(page, 'New game').click();
    await rows(page).filter({ hasText: 'North 🦜' }).getByRole('link', { name: 'Continue' }).click();
    await expectMoves(page, before.moves.length);
    await clickToTheEnd(page);

    const after = (await storedGames(page))['gringo.game'];
    expect({ ...after, moves: after.moves.slice(0, before.moves.length) }).toEqual(before);
    expect(replay(after).events.at(-1).type).toBe('gameWon');
  });

  test("the command's file opens, and plays on with its people", async () => {
    const page = await open();
    await chooseFile(page, fixture('../../../packages/cli/test/records/released-game.json'));
    await link(page, 'Your games').click();
    await link(page, 'Continue').click();
    await button(page, 'Pick card 1.').click();
    await button(page, 'Show my cards').waitFor();
  });
});

describe('nothing is replaced', () => {
  test('by a deal in this tab or in another', async () => {
    const page = await openGame(auction);
    const second = await page.context().newPage();
    await second.goto(url);
    await button(second, 'Deal the cards').click();
    await board(second).waitFor();
    await button(page, 'Show my cards').click();
    await link(page, 'New game').click();
    await button(page, 'Deal the cards').click();
    const games = await storedGames(page);
    expect([Object.keys(games).length, games['gringo.game.1-a']]).toEqual([3, JSON.parse(auction)]);
  });

  test('by "Play on from here", which goes on with the same game only from its last move', async () => {
    const page = await open('#review=1-a&move=2', { 'gringo.game.1-a': auction });
    await button(page, 'Play on from here').click();
    expect((await currentGame(page)).moves).toHaveLength(2);
    expect((await storedGames(page))['gringo.game.1-a']).toEqual(JSON.parse(auction));
    await page.goto(`${url}#review=1-a&move=4`);
    await button(page, 'Play on from here').click();
    await page.waitForURL(/#game=1-a$/);
  });
});

test('a game is downloaded, deleted only after a question, and listed once however often it is opened', async () => {
  const page = await open('', { 'gringo.game.1-a': auction });
  const text = await downloadedText(page, button(page, 'Download'));
  expect(text).toBe(auction);
  await button(page, 'Delete').click();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await rows(page).count()).toBe(1);
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await rows(page).waitFor({ state: 'detached' });
  expect(await storedGames(page)).toEqual({});

  for (const contents of [text, Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')]) {
    await chooseFile(page, contents);
    await link(page, 'Your games').click();
  }
  expect(Object.values(await storedGames(page))).toEqual([JSON.parse(auction)]);
});

test('a broken game is explained and can be downloaded, and so is a missing one explained', async () => {
  const broken = gameText([place(1)], [null, 'easy']);
  const page = await openGame(broken);
  expect(await page.getByRole('alert').textContent()).toContain('Move 1 (not-your-turn)');
  expect(await downloadedText(page, button(page, 'Download'))).toBe(broken);
  await link(page, 'Your games').click();
  expect(await rows(page).textContent()).toContain('Move 1 (not-your-turn)');
  await page.goto(`${url}#review=gone`);
  await page.getByText('This browser has no such game.').waitFor();
});

test('the Russian page says in Russian why a game or a file cannot be opened', async () => {
  const broken = { 'gringo.game.1-a': gameText([place(1)], [null, 'easy']) };
  const page = await open('#game=1-a', broken, { locale: 'ru' });
  const damaged = 'Эту партию не удаётся открыть. Это не сохранённая партия, или она повреждена.';
  expect(await page.getByRole('alert').textContent()).toBe(damaged);
  await link(page, 'Gringo').click();
  expect(await rows(page).textContent()).toContain(damaged);
  const buffer = Buffer.from('{"format":"gringo","version":99}');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await page.getByText('Эту партию не удаётся открыть. Нужна другая версия игры.').waitFor();
});

test('a double click deals one game', async () => {
  const page = await open();
  await button(page, 'Deal the cards').evaluate(async (deal) => {
    deal.click();
    await Promise.resolve();
    deal.click();
  });
  await board(page).waitFor();
  expect(Object.keys(await storedGames(page))).toHaveLength(1);
});

describe('two tabs', () => {
  test('a second tab takes the game over while bots are moving, and the first can take it back', async () => {
    const page = await openGame(gameText([], Array(7).fill('hard'), { days: 7, toucansToWin: 5 }));
    await expect.poll(() => moveCount(page), { timeout: 20_000 }).toBeGreaterThan(0);
    const second = await page.context().newPage();
    await second.goto(page.url());
    await page.getByText('This game is now open in another tab.').waitFor();
    const taken = await moveCount(second);
    await expect.poll(() => moveCount(second), { timeout: 30_000 }).toBeGreaterThan(taken + 3);

    await button(page, 'Play here').click();
    await second.getByText('This game is now open in another tab.').waitFor();
    expect(await moveCount(page)).toBeGreaterThan(taken + 3);
  });

  test('a game that another tab deletes is not brought back', async () => {
    const page = await openGame(auction);
    const second = await page.context().newPage();
    await second.goto(url);
    await button(second, 'Delete').click();
    await button(second.getByRole('dialog'), 'Delete').click();
    await page.getByText('This browser has no such game.').waitFor();
    expect(await storedGames(page)).toEqual({});
  });

  test('a tab that missed the news loads the newer game rather than overwrite it', async () => {
    const page = await openGame(gameText([], [null, null, null]));
    await button(page, 'Show my cards').click();
    await page.evaluate((text) => localStorage.setItem('gringo.game.1-a', text), auction);
    await button(page, 'Place a Day.').click();
    await expectMoves(page, 4);
    expect(await currentGame(page)).toEqual(JSON.parse(auction));
  });
});

describe('where storage fails', () => {
  const fill = () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), 'x'.repeat(size));
      } catch {}
    }
  };
  const turnOff = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });

  test.each([
    ['full', fill],
    ['off', turnOff],
  ])(
    'because it is %s, the page says so at once, and keeps the game while it lasts',
    async (_, breakStorage) => {
      const page = await newPage();
      await page.addInitScript(breakStorage);
      await page.goto(url);
      expect(await page.getByRole('alert').textContent()).toContain('storage is full or off');
      await page.getByLabel('Who is player 2').selectOption('Person');
      await button(page, 'Deal the cards').click();
      await button(page, 'Show my cards').click();
      await button(page, 'Place a Night.').click();
      await expectMoves(page, 1);
      await link(page, 'New game').click();
      await button(page, 'Deal the cards').click();
      await link(page, 'New game').click();
      await rows(page).last().getByRole('link', { name: 'Continue' }).click();
      await expectMoves(page, 1);

      // Leaving is asked about, and staying keeps the game.
      const question = page.waitForEvent('dialog');
      await page.evaluate(() => void setTimeout(() => location.reload()));
      const dialog = await question;
      await dialog.dismiss();
      expect([dialog.type(), await moveCount(page)]).toEqual(['beforeunload', 1]);
    },
  );

  test('deleting an old game makes room, and the unsaved one is then stored', async () => {
    const old = JSON.stringify({ ...JSON.parse(auction), meta: 'x'.repeat(20_000) });
    const page = await open('', { 'gringo.game.1-a': old });
    await page.evaluate(fill);
    await button(page, 'Deal the cards').click();
    await page.getByText('storage is full or off').waitFor();
    await link(page, 'New game').click();
    await button(rows(page).last(), 'Delete').click();
    await button(page.getByRole('dialog'), 'Delete').click();
    await page.getByText('storage is full or off').waitFor({ state: 'detached' });
    expect(Object.values(await storedGames(page))).toMatchObject([{ meta: { bots: { length: 4 } } }]);
  });
});

describe('each screen has an address', () => {
  test('a reload goes on with the game, and Back leads home', async () => {
    const page = await open();
    await button(page, 'Deal the cards').click();
    await button(page, 'Place a Night.').click();
    await page.reload();
    await page.locator('button[part~=move]').first().waitFor();
    expect((await currentGame(page)).moves[0]).toEqual(place(0, 'night'));
    await page.goBack();
    await link(page, 'Go on with your game').click();
    await expectMoves(page, (await currentGame(page)).moves.length);
  });

  test('a reload keeps the move and the viewer of a review, and one Back leaves it', async () => {
    const page = await open();
    await chooseFile(page, fixture('../../../packages/core/test/records/v2-everything.json'));
    for (const count of [1, 2, 3]) {
      await button(page, 'Next move').click();
      await expectMoves(page, count);
    }
    await page.getByLabel('Seen by').selectOption('1');
    await page.reload();
    await expectMoves(page, 3);
    expect(await page.getByLabel('Seen by').inputValue()).toBe('1');
    await page.goBack();
    await button(page, 'Deal the cards').waitFor();
  });
});

test('the review of an unfinished shared game warns before it shows a hand, by address too', async () => {
  const page = await open('#review=1-a&move=4&as=1', { 'gringo.game.1-a': auction });
  const replayElement = page.locator('gringo-replay');
  await page.getByText('This game is not over').waitFor();
  expect(await replayElement.ariaSnapshot()).not.toMatch(/places? a Night/);
  await replayElement.getByRole('button', { name: /^Show/ }).click();
  await expect.poll(() => replayElement.ariaSnapshot(), { timeout: 20_000 }).toMatch(/places? a Night/);
  await page.getByLabel('Seen by').selectOption('2');
  await page.getByText('This game is not over').waitFor();
});
