import { readFileSync } from 'node:fs';
import { makeRecord } from '@gringo/core';
import { preview } from 'vite';
import { afterAll } from 'vitest';
import { buildPage, newPage } from './browser.js';

const outDir = await buildPage({ VITE_INSPECTOR_URL: '/inspector.html', VITE_PACE: '0' });
const server = await preview({
  configFile: false,
  build: { outDir },
  preview: { host: '127.0.0.1', port: 0 },
});
afterAll(() => server.close());

export const [url] = server.resolvedUrls.local;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const gameText = (moves, bots, rules = {}) =>
  JSON.stringify({
    ...makeRecord({ players: bots.length, seed: 'top-secret', rules }, moves),
    meta: { bots },
  });

/** Opens an address in a browser whose local storage starts with these keys. */
export async function open(hash = '', storage = {}, options = {}) {
  const page = await newPage(options);
  await page.addInitScript((entries) => {
    if (sessionStorage.getItem('filled')) return;
    sessionStorage.setItem('filled', 'yes');
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, Object.entries(storage));
  await page.goto(url + hash);
  return page;
}

export const openGame = (text, options) => open('#game=1-a', { 'gringo.game.1-a': text }, options);

/** Every stored record, by its key. */
export async function storedGames(page) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  return Object.fromEntries(
    entries.filter(([key]) => key.startsWith('gringo.game')).map(([key, text]) => [key, JSON.parse(text)]),
  );
}

/** The stored record of the game that the address names. */
export async function currentGame(page) {
  const id = await page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get('game'));
  return (await storedGames(page))[`gringo.game.${id}`];
}

export const rows = (page) => page.locator('.games > li');

export async function downloadedText(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

export const chooseFile = (page, contents) =>
  page
    .getByLabel('Open a saved game')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(contents) });

export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight + 1;
  });
