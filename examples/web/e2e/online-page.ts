import { onTestFinished } from 'vitest';
import { freePort, scratchFolder } from '../../../tools/soak/processes.js';
import { launchSite } from '../../../tools/soak/site-target.js';
import { buildPage, button, newPage } from './browser.js';

export const WEB_DIR = await buildPage({
  VITE_ONLINE: 'true',
  VITE_PACE: '0',
  VITE_INSPECTOR_URL: '/inspector.html',
});

/** No person's time runs out on a slow machine. */
export const UNHURRIED = { TURN_TIMEOUT_MS: '3600000' };

/** A server that can be killed, and started again on the same port with the same games. */
export async function onlineServer(settings = {}) {
  const data = scratchFolder();
  const env = {
    WEB_DIR,
    DATA_DIR: data.path,
    PORT: String(await freePort()),
    ...UNHURRIED,
    ...settings,
  };
  let running = await launchSite(env);
  return {
    url: running.found,
    kill: () => running.kill(),
    async restart(changes = {}) {
      running = await launchSite({ ...env, ...changes });
    },
    stop: () => running.kill().then(data.remove),
  };
}

export async function serverForTest(settings) {
  const server = await onlineServer(settings);
  onTestFinished(server.stop);
  return server;
}

/** The browser logs each request that fails. */
export async function person(options = {}) {
  const page = await newPage({
    expectedErrors: /Failed to load resource/,
    ignoreHTTPSErrors: true,
    ...options,
  });
  page.context().setDefaultTimeout(120_000);
  // Stately's library sends only when the browser is idle, which on a busy machine is never.
  await page.context().addInitScript('window.requestIdleCallback = (callback) => setTimeout(callback);');
  return page;
}

/** Each page makes the last move on offer, again and again, until all of them show the winner. */
export async function playToTheEnd(pages) {
  for (const page of pages) {
    await page.locator('gringo-table').evaluate(({ shadowRoot }) => {
      const player = setInterval(() => {
        if (shadowRoot.querySelector('[part~=victory]')) clearInterval(player);
        else [...shadowRoot.querySelectorAll('button[part~=move]')].at(-1)?.click();
      }, 100);
    });
  }
  for (const page of pages) await page.locator('[part~=victory]').waitFor({ timeout: 0 });
}

export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Gives the table's link. `choices` are the labels of options, by the labels of their fields. */
export async function createTable(page, url, { seats = 2, choices = {} } = {}) {
  await page.goto(url);
  const form = page.getByRole('form', { name: 'Play with friends online' });
  await form.getByText(String(seats), { exact: true }).click();
  await form.getByLabel('Your name').fill('North');
  for (const [field, label] of Object.entries(choices)) await form.getByLabel(field).selectOption({ label });
  await button(page, 'Create a table').click();
  return page.getByLabel('Send this link to your friends').inputValue();
}

export async function takeSeat(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
}

/** A waiting room with its creator and one guest. */
export async function seatTwo(url, options = {}) {
  const [host, guest] = [await person(), await person(options.guestBrowser)];
  const href = await createTable(host, url, options);
  await guest.goto(href);
  await takeSeat(guest, options.guestName ?? 'South');
  await sees(guest, '(you)');
  return { host, guest, href };
}

export async function startGame(url, options) {
  const table = await seatTwo(url, options);
  await button(table.host, 'Start the game').click();
  await button(table.host, 'Place a Day.').waitFor();
  return table;
}

export async function resign(page) {
  await button(page, 'Resign').click();
  await button(page, 'Yes, resign').click();
}
