import { expect, test } from 'vitest';
import { everyonePlaces } from '../../../packages/core/test/play.js';
import { button, clickToTheEnd, link } from './browser.js';
import { currentGame, gameText, openGame } from './local-page.js';

const OPEN = "Open Stately's inspector";

/** Stands in for Stately's page: it says that it is there, and keeps what it gets. */
const INSPECTOR_PAGE = `<script>
  window.received = [];
  addEventListener('message', (event) => received.push(event.data));
  opener.postMessage({ type: '@statelyai.connected' }, '*');
</script>`;

async function openInspector(page, body = INSPECTOR_PAGE) {
  await page
    .context()
    .route('**/inspector.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  const [popup] = await Promise.all([page.waitForEvent('popup'), button(page, OPEN).click()]);
  return popup;
}

async function receivedUpTo(popup, moveCount) {
  await popup.waitForFunction(
    (count) =>
      window.received?.findLast(({ type }) => type === '@xstate.snapshot')?.snapshot.context.moveCount ===
      count,
    moveCount,
    { polling: 100 },
  );
  return popup.evaluate(() => window.received);
}

test('an inspector opened after a long game gets the chart, every snapshot in order and whole, and no secret', async () => {
  const page = await openGame(gameText([], Array(7).fill('normal'), { toucansToWin: 3 }));
  await page.locator('[part~=victory]').waitFor({ timeout: 120_000 });
  const { moves } = await currentGame(page);
  const received = await receivedUpTo(await openInspector(page), moves.length);

  expect(received.length).toBeGreaterThan(200);
  expect(received.filter(({ type }) => type === '@xstate.actor')).toEqual([received[0]]);
  expect(JSON.parse(received[0].definition).states).toHaveProperty('elimination');
  const counts = received.flatMap(({ snapshot }) => snapshot?.context.moveCount ?? []);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  expect(new Set(counts).size).toBe(moves.length + 1);
  const faces = received.filter(({ event }) => event?.type === 'place').map(({ event }) => event.face);
  expect(new Set(faces)).toEqual(new Set([null]));
  expect(JSON.stringify(received)).not.toMatch(/top-secret|\[\.\.\.\]|\[Object\]|\[Array\]/);
});

test('the inspector follows a rematch, and after a reload the page says that it has stopped', async () => {
  const page = await openGame(gameText(everyonePlaces(2), [null, null]));
  const popup = await openInspector(page);
  const [first] = await receivedUpTo(popup, 2);
  await clickToTheEnd(page);
  await button(page, 'Rematch').click();
  const received = await receivedUpTo(popup, 0);
  expect(received.map(({ sessionId }) => sessionId)).not.toContain(first.sessionId);

  await page.reload();
  await page.getByText('The inspector stopped following').waitFor();
  await button(page, OPEN).click();
  await page.getByText('The inspector stopped following').waitFor({ state: 'detached' });
  await button(page, 'Show my cards').click();
  await button(page, 'Place a Day.').click();
  await receivedUpTo(page.context().pages().at(-1), 1);
});

test('a reload says nothing of an inspector that was closed, and a closed one is not opened again', async () => {
  const page = await openGame(gameText([], [null, 'easy']));
  await (await openInspector(page)).close();
  await link(page, 'New game').click();
  await button(page, 'Deal the cards').click();
  await page.reload();
  await page.getByText('It opens another site').waitFor();
  expect(page.context().pages()).toEqual([page]);
});

test('a blocked window gets a message', async () => {
  const page = await openGame(gameText([], [null, 'easy']));
  await page.evaluate(() => {
    window.open = () => null;
  });
  await button(page, OPEN).click();
  await page.getByRole('alert').getByText("blocked the inspector's window").waitFor();
});

test('a script that does not load gets a message', async () => {
  const page = await openGame(gameText([], [null, 'easy']), { expectedErrors: /Failed to load resource/ });
  await page.route('**/assets/*.js', (route) => route.abort());
  await openInspector(page).catch(() => {});
  await page.getByRole('alert').getByText('script did not load').waitFor();
});

test("an inspector's page that never answers gets a message", async () => {
  const page = await openGame(gameText([], [null, 'easy']));
  await page.clock.install();
  await openInspector(page, '<p>Down for maintenance</p>');
  await page.clock.fastForward(15_000);
  await page.getByRole('alert').getByText('has not answered').waitFor();
});
