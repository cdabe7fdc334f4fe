import { cpSync, readFileSync } from 'node:fs';
import { parseRecord } from '@gringo/core';
import { afterAll, describe, expect, test } from 'vitest';
import * as guests from '../../server/test/guests.js';
import { FOLDERS, ON_DISK } from '../../server/test/released-games.js';
import { button, expectAccessible, link, moveCount, phase } from './browser.js';
import {
  createTable,
  onlineServer,
  person,
  playToTheEnd,
  resign,
  seatTwo,
  sees,
  serverForTest,
  startGame,
  takeSeat,
} from './online-page.js';

const { newFolder, soon } = guests;
const { url, stop } = await onlineServer({ AWAY_MS: '8000' });
afterAll(stop);

const PHONE = { viewport: { width: 360, height: 640 } };

const gameRows = (page) => page.getByRole('list', { name: 'Your games' }).locator('> li');
const tableList = (page) => page.getByRole('region', { name: 'Your open tables' });

/** Requests get no answer, as on a network that has gone silent. The result mends it. */
async function silence(page) {
  await page.route(/\/(tables|games)\//, () => {});
  return () => page.unrouteAll({ behavior: 'ignoreErrors' });
}

describe('a link', () => {
  test('that is wrong says so first and makes a new table, and punctuation after it does no harm', async () => {
    const page = await person(PHONE);
    await page.goto(`${url}/table/abc`);
    await sees(page, 'There is no such table.');
    await expectAccessible(page);
    await button(page, 'Create a table').click();
    const href = await page.getByLabel('Send this link to your friends').inputValue();
    await page.goto(`${href}).`);
    await page.reload();
    await sees(page, '(you)');
    expect(await page.getByLabel('Send this link to your friends').inputValue()).toBe(href);
  });

  test('to a full or started table says so, also if the last seat has only just gone', async () => {
    const [host, quick, slow] = [await person(), await person(), await person()];
    const href = await createTable(host, url);
    for (const page of [quick, slow]) await page.goto(href);
    await button(slow, 'Take a seat').waitFor();
    await takeSeat(quick, 'North');
    await sees(host, 'North 2');
    await sees(slow, 'Every seat at this table is taken.');
    await link(slow, 'Make a new table').waitFor();

    await button(host, 'Start the game').click();
    await button(host, 'Place a Night.').click();
    await slow.reload();
    await sees(slow, 'This game has already started.');
    await expectAccessible(slow);
    await button(slow, 'Just watch').click();
    await sees(slow, 'You are watching.');
    await slow.reload();
    await sees(slow, 'You are watching.');
    expect(await slow.locator('[part~=move], [part~=hand]').count()).toBe(0);
  });
});

describe('the waiting room', () => {
  test('lets the host free a seat, a watcher sit down, and a guest leave', async () => {
    const { host, guest } = await seatTwo(url, { guestBrowser: PHONE, guestName: '<b>South</b>' });
    await sees(host, '<b>South</b>');
    for (const page of [host, guest]) await expectAccessible(page);
    await host.getByRole('button', { name: /^Free the seat of/ }).click();
    await sees(guest, 'Your seat has been freed');
    await takeSeat(guest, 'West');
    await sees(host, 'West');
    await button(guest, 'Leave').click();
    await button(guest, 'Create a table').waitFor();
    await sees(host, 'Free seat');
  });

  test('tells guests and watchers when the host has gone', async () => {
    const { host, guest, href } = await seatTwo(url);
    const watcher = await person();
    await watcher.goto(href);
    await button(watcher, 'Just watch').click();
    await sees(watcher, 'to start the game.');
    await host.close();
    await sees(guest, 'has left. You can start without them');
    await button(guest, 'Start the game').waitFor();
    await sees(watcher, 'has left. Anyone who has a seat can start it');
    await guest.close();
    await sees(watcher, 'Nobody who has a seat is here');
    await link(watcher, 'Make a new table').waitFor();
  });

  test('says so while the server does not know the table, and the seat comes back with it', async () => {
    const server = await serverForTest();
    const host = await person();
    const href = await createTable(host, server.url);
    const home = await host.context().newPage();
    await home.goto(server.url);
    await sees(home, 'Waiting to start');
    await server.kill();
    await sees(tableList(home), 'The server cannot be reached.');
    await server.restart({ DATA_DIR: newFolder() });
    for (const page of [host, tableList(home)]) await sees(page, 'There is no such table.');
    await server.kill();
    await server.restart();
    await sees(host, '(you)');
    await tableList(home).getByRole('link', { name: /North/ }).click();
    await sees(home, '(you)');
    expect(home.url()).toBe(href);
  });
});

test('an evening: a reload, two crashes, a whole game, a rematch, a resignation and the score', async () => {
  const server = await serverForTest({ AWAY_MS: '600000' });
  const choices = { Penalty: "Skull's", 'Time for a turn': '5 minutes' };
  const { host, guest } = await seatTwo(server.url, { seats: 3, choices, guestBrowser: PHONE });
  await sees(guest, "Penalty: Skull's. Time for a turn: 5 minutes.");
  await server.kill();
  await sees(host, 'Reconnecting…');
  for (const name of ['Start the game', 'Copy']) expect(await button(host, name).isDisabled()).toBe(true);
  await server.restart();
  await button(host, 'Start the game').click();

  await button(host, 'Place a Night.').click();
  await button(guest, 'Place a Day.').click();
  await button(host, 'Bid 1.').click();
  await button(guest, 'Pass.').waitFor();
  await guest.reload();
  await button(guest, 'Pass.').waitFor();
  expect(await phase(guest)).toBe('auction');
  await expectAccessible(guest);

  await guest.getByRole('timer').waitFor();
  await server.kill();
  await sees(guest, /connection|Reconnecting/i);
  await guest.waitForEvent('requestfailed', (request) => request.url().includes('/tables/'));
  expect(
    await guest
      .getByText(/connection|Reconnecting/i)
      .filter({ visible: true })
      .count(),
  ).toBe(1);
  const secondsLeft = await guest.getByRole('timer').textContent();
  // The pauses between five tries to reconnect add up to more than a second.
  for (let tries = 0; tries < 5; tries++) await guest.waitForEvent('requestfailed');
  expect(await guest.getByRole('timer').textContent()).toBe(secondsLeft);
  await server.restart();
  await button(guest, 'Pass.').waitFor();
  expect(await moveCount(guest)).toBe(4);

  await playToTheEnd([host, guest]);
  await button(host, 'Rematch').click();
  await sees(guest, 'Ready for a rematch');
  const home = await guest.context().newPage();
  await home.goto(server.url);
  await tableList(home)
    .getByRole('link', { name: /Ready for a rematch: .North/ })
    .waitFor();
  await home.close();
  for (const page of [host, guest]) await expectAccessible(page);
  // The last vote meets an outage, and the first must outlive it.
  await server.kill();
  await button(guest, 'Rematch').click();
  await server.restart();
  for (const page of [host, guest]) await sees(page, 'Online game 2');
  for (const page of [host, guest]) await resign(page);
  await guest.locator('[part~=victory]').waitFor();
  const score = guest.locator('.rematch .score');
  const wins = (await score.textContent()).match(/\d/g).map(Number);
  expect([wins[0] + wins[1] + wins[2], wins[2] > 0]).toEqual([2, true]);
  expect(await guest.getByText('Games won').count()).toBe(1);

  const [file] = await Promise.all([guest.waitForEvent('download'), button(guest, 'Download').click()]);
  const { record } = parseRecord(readFileSync(await file.path(), 'utf8'));
  expect([record.resignations.length, record.meta.bots]).toEqual([2, [null, null, 'normal']]);
  await link(guest, 'Review').click();
  await guest.locator('gringo-replay [part~=board]').waitFor();
  await link(guest, 'Gringo').click();
  await sees(tableList(guest), 'Games won');
  expect(await gameRows(guest).count()).toBe(2);
});

test('after a game, a leaver frees a seat for a watcher, and whoever was offline gets the game', async () => {
  const server = await serverForTest({ AWAY_MS: '600000' });
  const { host, guest, href } = await startGame(server.url);
  const watcher = await person(PHONE);
  await watcher.goto(href);
  await button(watcher, 'Just watch').click();
  await link(guest, 'Gringo').click();
  await sees(tableList(guest), 'In play');
  await guest.context().setOffline(true);
  await resign(host);
  await button(host, 'Rematch').waitFor();
  await button(host, 'Leave').click();
  await gameRows(host).waitFor();
  await takeSeat(watcher, 'West');
  await button(watcher, 'Rematch').click();
  await button(watcher, 'Start without waiting').click();
  await sees(watcher, 'Online game 2');
  await tableList(host).waitFor({ state: 'detached' });

  await guest.context().setOffline(false);
  await gameRows(guest).waitFor();
  await tableList(guest)
    .getByRole('link', { name: /West.*In play/ })
    .waitFor();
  await expectAccessible(guest);
  await button(guest, 'Remove').click();
  await guest.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await tableList(guest).waitFor({ state: 'detached' });
  await guest.goto(href);
  await button(guest, 'Place a Day.').click();
  await button(watcher, 'Place a Day.').waitFor();
});

test('the keys and links of earlier releases open their seats, and a finished game joins the list', async () => {
  const DATA_DIR = newFolder();
  for (const folder of FOLDERS) cpSync(folder, DATA_DIR, { recursive: true });
  const server = await serverForTest({ DATA_DIR, AWAY_MS: '600000' });
  const page = await person();
  await page.addInitScript(
    (ids) => {
      for (const id of ids) localStorage.setItem(`gringo.table.${id}`, '2'.repeat(32));
    },
    ON_DISK.map(([id]) => id),
  );
  await page.goto(server.url);
  await soon(async () => expect(await tableList(page).getByRole('link', { name: /Юг/ }).count()).toBe(6));
  await gameRows(page).waitFor();
  await page.goto(`${server.url}/#table=708dcef520e838515ccd`);
  await button(page, 'Pass.').click();
  await soon(async () => expect(await moveCount(page)).toBeGreaterThan(4));
});

describe('a game', () => {
  test('asks before Leave, is listed on the home page, and says what a bot did meanwhile', async () => {
    const { host, guest } = await startGame(url);
    await button(host, 'Leave').click();
    await button(host, 'Cancel').click();
    await button(host, 'Leave').click();
    await button(host, 'Yes, leave').click();
    await sees(guest, 'stand-in');
    await button(guest, 'Place a Day.').waitFor();
    const listed = host
      .getByRole('region', { name: 'Your open tables' })
      .getByRole('link', { name: /South.*In play/ });
    await listed.waitFor();
    await expectAccessible(host);
    await listed.click();
    await sees(host, 'A bot has made a move for you');
    for (const page of [host, guest]) expect(await page.locator('[part~=log]').textContent()).toMatch(/bot/i);
    await button(host, 'OK').click();
    await host.reload();
    await host.locator('[part~=board]').waitFor();
    expect(await host.getByText('A bot has made').count()).toBe(0);
  });

  test('shows at the seat that someone is away, and keeps the seat through a silent network', async () => {
    const server = await serverForTest({ AWAY_MS: '600000' });
    const { host, guest } = await startGame(server.url, { guestBrowser: PHONE });
    const mend = await silence(host);
    const mark = guest.locator('[slot=badge-0]').filter({ visible: true });
    await mark.waitFor();
    expect((await mark.boundingBox()).y).toBeLessThan(PHONE.viewport.height);
    await mend();
    await mark.waitFor({ state: 'detached' });
    await button(host, 'Place a Day.').click();
    await button(guest, 'Place a Day.').waitFor();
  });

  test('lets someone whose time ran out twice take the seat back', async () => {
    const { id, key } = await guests.createTable({ url }, { seats: 4, turnTimeout: 2000 });
    const page = await person();
    await page.addInitScript((entry) => localStorage.setItem(...entry), [`gringo.table.${id}`, key]);
    await page.goto(`${url}/#table=${id}`);
    await button(page, 'Start the game').click();
    await button(page, 'I am back').waitFor();
    const ended = button(page, 'I am back').waitFor({ state: 'detached' });
    await button(page, 'I am back').click();
    await ended;
  });

  test('can be played from any of five tabs', async () => {
    const { host, href } = await startGame(url);
    for (let tab = 0; tab < 4; tab++) {
      const page = await host.context().newPage();
      await page.goto(href);
      await button(page, 'Place a Day.').waitFor();
    }
    await button(host, 'Place a Day.').click();
    await soon(async () =>
      expect(await Promise.all(host.context().pages().map(moveCount))).toEqual([1, 1, 1, 1, 1]),
    );
  });

  test("gives the inspector the player's own view", async () => {
    const { host, guest } = await startGame(url);
    const body = `<script>
      window.received = [];
      addEventListener('message', (event) => received.push(event.data));
      opener.postMessage({ type: '@statelyai.connected' }, '*');
    </script>`;
    await guest
      .context()
      .route('**/inspector.html', (route) => route.fulfill({ contentType: 'text/html', body }));
    const [popup] = await Promise.all([
      guest.waitForEvent('popup'),
      button(guest, "Open Stately's inspector").click(),
    ]);
    const received = () => popup.evaluate(() => window.received ?? []);
    await soon(async () => expect(await received()).toHaveLength(3));
    for (const page of [host, guest]) await button(page, 'Place a Night.').click();
    await soon(async () =>
      expect((await received()).at(-1).snapshot.context).toMatchObject({ viewer: 1, moveCount: 2 }),
    );
    const messages = await received();
    expect(JSON.parse(messages[0].definition).states).toHaveProperty('auction');
    const placed = messages.filter(({ type, event }) => type === '@xstate.event' && event.type === 'place');
    expect(placed.map(({ event }) => event.face)).toEqual([null, 'night']);
  });
});
