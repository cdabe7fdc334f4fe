import { makeRecord } from '@gringo/core';
import { preview } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { board, buildPage, button, link, moveCount, newPage } from './browser.js';

// The other tests' page has no pauses, and so no guard.
const outDir = await buildPage({ VITE_PACE: '1' });
const server = await preview({
  configFile: false,
  build: { outDir },
  preview: { host: '127.0.0.1', port: 0 },
});
afterAll(() => server.close());

const shared = { ...makeRecord({ players: 2, seed: 1 }, []), meta: { bots: [null, null] } };
const games = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('gringo.game')));

/** The home page on a phone, with one shared game, and a clock that runs only when it is told to. */
async function openHome() {
  const page = await newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await page.addInitScript((text) => localStorage.setItem('gringo.game.1-a', text), JSON.stringify(shared));
  await page.clock.install();
  await page.goto(server.resolvedUrls.local[0]);
  await button(page, 'Delete').waitFor();
  await page.clock.pauseAt(Date.now() + 120_000);
  return page;
}

/** Taps one control, and 150 ms later whatever is worst on the next screen, wherever that is. */
async function tapTwice(page, first, second) {
  await page.clock.runFor(1000);
  await first.tap();
  await second.waitFor();
  await page.clock.runFor(150);
  await second.tap({ force: true });
  await page.clock.runFor(1000);
}

test('a second tap answers no question, and presses nothing that the question uncovers', async () => {
  const page = await openHome();
  const dialog = page.getByRole('dialog');
  await tapTwice(page, button(page, 'Delete'), button(dialog, 'Delete'));
  expect([await dialog.isVisible(), await games(page)]).toEqual([true, ['gringo.game.1-a']]);

  await button(dialog, 'Delete').tap();
  await page.getByText('Each game that you deal').waitFor();
  await button(page, 'Deal the cards').tap({ force: true });
  expect(await games(page)).toEqual([]);
});

test('a second tap opens no hand, makes no move and deals no game', async () => {
  const page = await openHome();
  await tapTwice(page, link(page, 'Continue'), button(page, 'Show my cards'));
  expect(await button(page, 'Place a Day.').count()).toBe(0);
  await tapTwice(page, link(page, 'New game'), button(page, 'Deal the cards'));
  expect([await board(page).count(), await games(page)]).toEqual([0, ['gringo.game.1-a']]);
  await tapTwice(page, button(page, 'Deal the cards'), button(page, 'Place a Day.'));
  expect(await moveCount(page)).toBe(0);
});
