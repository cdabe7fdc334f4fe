import { expect, test } from 'vitest';
import { buildPage, button, moveCount } from './browser.js';
import { createTable, person, resign, sees, serverForTest, takeSeat } from './online-page.js';

// The other tests have no pauses, and so no guard against a second tap.
await buildPage({ VITE_PACE: '1' });

/** Taps a button in the moment that it appears, as the second half of a double tap would. */
async function tapOnSight(page, label, cause) {
  await page.evaluate((text) => {
    const watch = new MutationObserver(() => {
      const found = [...document.querySelectorAll('button')].find((each) => each.textContent === text);
      if (!found) return;
      watch.disconnect();
      found.click();
    });
    watch.observe(document.body, { childList: true, subtree: true });
  }, label);
  await cause();
  await button(page, label).waitFor();
}

test('a second tap presses nothing on the next screen of an online table', async () => {
  const { url } = await serverForTest({ AWAY_MS: '600000' });
  const [host, guest] = [await person(), await person()];
  const commands = [];
  for (const page of [host, guest])
    page.on('request', (request) => commands.push(request.postDataJSON()?.type));

  await guest.goto(await createTable(host, url));
  await tapOnSight(guest, 'Leave', () => takeSeat(guest, 'South'));
  await button(host, 'Start the game').click();
  await resign(guest);
  // Playwright waits for a guard on a button's parents, but does not see one on its slot.
  await host.locator('slot[name=result]:not([aria-disabled])').waitFor({ state: 'attached' });
  await tapOnSight(host, 'Start without waiting', () => button(host, 'Rematch').click());
  await sees(guest, 'Ready for a rematch');
  expect(commands.filter((type) => type && type !== 'stay')).toEqual(['sit', 'start', 'resign', 'rematch']);
});

test('once every person is out, "Skip to the result" gives the result', async () => {
  const { url } = await serverForTest();
  const page = await person();
  await createTable(page, url, { seats: 7, choices: { 'Free seats get': 'Hard bot' } });
  await button(page, 'Start the game').click();
  await resign(page);
  await button(page, 'Skip to the result').click();
  await button(page, 'Rematch').waitFor();
  expect(await moveCount(page)).toBeGreaterThan(20);
});
