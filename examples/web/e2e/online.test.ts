import { expect, test } from 'vitest';
import { freePort, scratchFolder, startProcess } from '../../server/soak/processes.js';
import {
  buildPage,
  button,
  clickToTheEnd,
  expectAccessible,
  moveCount,
  newVisitor,
  phase,
} from './browser.js';

const WEB_DIR = await buildPage({ VITE_ONLINE: 'true' });

test('two browsers play each other through a reload in mid-auction and a crash of the server', async ({
  onTestFinished,
}) => {
  const data = scratchFolder();
  const env = { WEB_DIR, DATA_DIR: data.path, PORT: String(await freePort()), BOT_DELAY_MS: '0' };
  let server = await startProcess(env);
  onTestFinished(() => server.kill().then(data.remove));
  const expectedErrors = /ERR_CONNECTION|WebSocket/;
  const [host, guest, late] = await Promise.all([1, 2, 3].map(() => newVisitor({ expectedErrors })));

  await host.goto(server.url);
  const form = host.getByRole('form', { name: 'Play with friends online' });
  await form.getByText('3', { exact: true }).click();
  await form.getByLabel('Your name').fill('North');
  await button(host, 'Create a table').click();
  const link = await host.getByLabel('Send this link to your friends').inputValue();

  await guest.goto(link);
  await guest.getByLabel('Your name').fill('<b>South</b>');
  await button(guest, 'Take a seat').click();
  await host.getByText('<b>South</b>').waitFor();
  await expectAccessible(host);
  await button(host, 'Start the game').click();

  await button(host, 'Place a Night.').click();
  await button(guest, 'Place a Day.').click();
  await button(host, 'Bid 1.').click();
  await button(guest, 'Pass.').waitFor();
  await guest.reload();
  await guest.getByText('<b>South</b>, your turn.').waitFor();
  expect([await phase(guest), await guest.locator('.peek').count()]).toEqual(['auction', 1]);
  await guest.locator('.active[data-state="auction"]').waitFor();
  await expectAccessible(guest);

  await late.goto(link);
  await button(late, 'Take a seat').click();
  await late.getByText('You are watching.').waitFor();
  expect(await late.locator('.card-face').count()).toBe(0);

  // The chart's code comes from the server too, and a download cut short would be an error of its own.
  for (const page of [host, late]) await page.locator('.chart').waitFor();
  await server.kill();
  await guest.getByText('Reconnecting…').waitFor();
  server = await startProcess(env);
  await button(guest, 'Pass.').waitFor();
  expect(await moveCount(guest)).toBe(4);

  await Promise.all([host, guest].map(clickToTheEnd));
  const verdicts = await Promise.all(
    [host, guest, late].map((page) => page.locator('.victory').textContent()),
  );
  expect(verdicts).toEqual(Array(3).fill(expect.stringMatching(/ wins!$/)));
  expect(new Set(verdicts).size).toBe(1);
});
