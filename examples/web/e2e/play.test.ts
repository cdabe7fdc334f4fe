import { replay } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { bid, everyonePlaces, reveal } from '../../../packages/core/test/play.js';
import { followLesson } from '../../../packages/elements/e2e/players.js';
import { board, button, clickToTheEnd, expectAccessible, link, moveCount, phase } from './browser.js';
import {
  chooseFile,
  currentGame,
  gameText,
  isInView,
  open,
  openGame,
  PHONE,
  rows,
  storedGames,
} from './local-page.js';

const lastEvent = (record) => replay(record).events.at(-1);

describe('whole games', () => {
  test('by mouse, with markup for a name, and then a rematch that leaves the first game in the list', async () => {
    const page = await open();
    await page.getByLabel('Name of player 1').fill('<img src=x onerror=alert(1)>');
    await page.getByLabel('Continent of player 1').selectOption('asia');
    await page.getByLabel('Who is player 2').selectOption('easy');
    await button(page, 'Deal the cards').click();
    await clickToTheEnd(page);
    await expectAccessible(page);
    const first = await currentGame(page);
    expect(first.meta).toEqual({ bots: [null, 'easy', 'normal', 'normal'] });
    expect([first.version, lastEvent(first).type]).toEqual([1, 'gameWon']);

    await button(page, 'Rematch').click();
    const { options } = await currentGame(page);
    expect(options).toMatchObject({ players: first.options.players, firstSeat: lastEvent(first).seat });
    expect(options.seed).not.toBe(first.options.seed);
    await link(page, 'New game').click();
    expect(await rows(page).last().textContent()).toMatch(/Winner:.*<img src=x onerror=alert\(1\)>/);
    expect([await rows(page).count(), await page.locator('img').count()]).toEqual([2, 0]);
  });

  test("by touch, on a phone that two people share, with Skull's penalty", async () => {
    const page = await open('', {}, PHONE);
    await page.getByText('2', { exact: true }).tap();
    await page.getByLabel('Who is player 2').selectOption('Person');
    await page.getByLabel('Penalty').selectOption('skull');
    await button(page, 'Deal the cards').tap();
    await clickToTheEnd(page, 'tap');
    const record = await currentGame(page);
    expect([record.options.rules.penalty, lastEvent(record).type]).toEqual(['skull', 'gameWon']);
  });

  test('by keyboard alone, from the form to the rematch', async () => {
    const page = await open();
    const tabTo = async (locator) => {
      for (let presses = 0; (await locator.and(page.locator(':focus')).count()) === 0; presses++) {
        expect(presses).toBeLessThan(60);
        await page.keyboard.press('Tab');
      }
    };
    await tabTo(button(page, 'Deal the cards'));
    await page.keyboard.press('Enter');
    const [move, victory] = [page.locator('button[part~=move]'), page.locator('[part~=victory]')];
    await move.first().waitFor();
    while (!(await victory.isVisible())) {
      // The table gets the focus and keeps it, so no further Tab is needed.
      const before = await moveCount(page);
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Enter');
      await expect.poll(() => moveCount(page), { timeout: 20_000 }).toBeGreaterThan(before);
      await move.or(victory).first().waitFor();
    }
    await page.locator('button:focus', { hasText: 'Rematch' }).waitFor();
    expect(lastEvent(await currentGame(page)).type).toBe('gameWon');
  });
});

test('a first visitor is offered the tutorial, which leads to a game of their own', async () => {
  const page = await open('', {}, PHONE);
  expect(await isInView(link(page, 'Learn to play in three minutes'))).toBe(true);
  await link(page, 'Learn to play in three minutes').tap();
  await followLesson(page, (control) => control.tap());
  expect(await storedGames(page)).toEqual({});
  await button(page, 'Rematch').tap();
  expect(await currentGame(page)).toMatchObject({ moves: [], meta: { bots: [null, 'easy', 'easy'] } });
  await link(page, 'New game').tap();
  await link(page, 'Play the tutorial').waitFor();
  expect(await link(page, 'Learn to play in three minutes').count()).toBe(0);
});

test('a person can ask for a hint, and can resign', async () => {
  const page = await openGame(gameText([], [null, 'easy']));
  await button(page, 'Hint').click();
  await page
    .locator('gringo-game')
    .getByText(/\d+\s?%/)
    .first()
    .waitFor();
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
  await page.locator('[part~=victory]').waitFor();
  expect((await currentGame(page)).resignations).toEqual([{ seat: 0, at: 0 }]);
});

test("people who share a device are not shown each other's cards", async () => {
  const page = await openGame(gameText([], [null, null]));
  await button(page, 'Show my cards').click();
  await button(page, 'Place a Night.').click();
  await button(page, 'Show my cards').waitFor();
  expect(await page.locator('gringo-game').ariaSnapshot()).not.toContain('Night');
});

describe('the set-up form', () => {
  test('keeps names, seats and the penalty for the next game, and over a reload', async () => {
    const page = await open();
    await page.getByLabel('Name of player 4').fill('West');
    await page.getByText('3', { exact: true }).click();
    await page.getByLabel('Name of player 1').fill('North');
    await page.getByLabel('Continent of player 1').selectOption('europe');
    await page.getByLabel('Who is player 3').selectOption('Person');
    await page.getByLabel('Penalty').selectOption('skull');
    const form = page.getByRole('form', { name: 'New game' });
    const filledIn = await form.ariaSnapshot();
    await button(page, 'Deal the cards').click();
    await link(page, 'New game').click();
    expect(await form.ariaSnapshot()).toBe(filledIn);
    await page.reload();
    expect(await form.ariaSnapshot()).toBe(filledIn);
    await page.getByText('4', { exact: true }).click();
    expect(await page.getByLabel('Name of player 4').inputValue()).toBe('West');
  });

  test('deals no game in which two names look alike', async () => {
    const page = await open();
    await page.getByLabel('Name of player 1').fill('North');
    for (const twin of ['North', ' north ', 'No\u200brth', 'Asia', 'Азия']) {
      await page.getByLabel('Name of player 2').fill(twin);
      await button(page, 'Deal the cards').click();
      expect(await page.getByRole('alert').textContent()).toContain('Another player has this name');
      expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Name of player 2');
    }
    expect(await storedGames(page)).toEqual({});
    await page.getByLabel('Name of player 2').fill('\u200b\u3164');
    await button(page, 'Deal the cards').click();
    expect((await currentGame(page)).options.players[1]).toEqual({ continent: 'europe' });
  });
});

describe('on a phone', () => {
  test('the table and its controls are in view after the deal', async () => {
    const page = await open('', {}, PHONE);
    await page.getByText('7', { exact: true }).tap();
    await button(page, 'Deal the cards').tap();
    await expect.poll(() => isInView(board(page)), { timeout: 20_000 }).toBe(true);
    expect(await isInView(button(page, 'Place a Night.'))).toBe(true);
  });

  test('the cause is in view after opening a broken file', async () => {
    const page = await open('', {}, PHONE);
    await chooseFile(page, '{');
    const cause = page.getByRole('alert');
    expect(await cause.textContent()).toContain('not valid JSON');
    expect(await isInView(cause)).toBe(true);
  });

  /** The page's own controls that are under 44 px, overlap another, or are too narrow for their longest text. */
  const crampedControls = (page) =>
    page.evaluate(() => {
      const controls = [
        ...document.querySelectorAll('a, button, select, summary, label.button, input:not(.spoken)'),
      ];
      const shown = controls.filter((control) => control.checkVisibility());
      const naturalWidth = (select) => {
        const copy = document.body.appendChild(select.cloneNode(true));
        const width = copy.offsetWidth;
        copy.remove();
        return width;
      };
      return shown
        .filter((control) => {
          const box = control.getBoundingClientRect();
          const overlaps = shown.some((other) => {
            const { left, right, top, bottom } = other.getBoundingClientRect();
            return (
              other !== control &&
              left < box.right - 1 &&
              right > box.left + 1 &&
              top < box.bottom - 1 &&
              bottom > box.top + 1
            );
          });
          const needed = control.matches('select') ? naturalWidth(control) : control.scrollWidth;
          return overlaps || box.width < 44 || box.height < 44 || needed > box.width + 1;
        })
        .map((control) => control.outerHTML.slice(0, 120));
    });

  test('the form, the list and the toolbars are readable in Russian, with 44 px targets', async () => {
    const storage = { 'gringo.language': 'ru', 'gringo.game.1-a': gameText([], Array(7).fill(null)) };
    const page = await open('', storage, PHONE);
    await page.getByText('7', { exact: true }).tap();
    expect(await crampedControls(page)).toEqual([]);
    for (const name of ['Продолжить', 'Разбор']) {
      await link(page, name).tap();
      await board(page).waitFor();
      expect(await crampedControls(page)).toEqual([]);
      await page.goBack();
    }
  });
});

test.each([
  ['light', 'en', {}],
  ['dark', 'ru', PHONE],
])('every screen passes axe in the %s theme, in %s', async (theme, language, device) => {
  const moves = [...everyonePlaces(7, 'night'), bid(0, 7), reveal(0, 0)];
  const games = [7, 8, 9].map((count) => gameText(moves.slice(0, count), Array(7).fill(null)));
  const storage = {
    'gringo.theme': theme,
    'gringo.language': language,
    'gringo.game.4-a': '{',
    'gringo.last-played': '1-a',
  };
  for (const [index, text] of games.entries()) storage[`gringo.game.${index + 1}-a`] = text;
  const page = await open('', storage, device);
  await expectAccessible(page);
  await rows(page).first().getByRole('button').last().click();
  await expectAccessible(page);

  for (const [hash, expected] of [
    ['game=1-a', 'placement'],
    ['game=2-a', 'expedition'],
    ['game=3-a', 'penalty'],
    ['review=3-a&move=8', 'expedition'],
  ]) {
    await page.evaluate((to) => location.assign(`#${to}`), hash);
    await expect.poll(() => phase(page), { timeout: 20_000 }).toBe(expected);
    await expectAccessible(page);
  }
  await page.evaluate(() => location.assign('#game=4-a'));
  await page.locator('.dead-end').waitFor();
  await expectAccessible(page);
});
