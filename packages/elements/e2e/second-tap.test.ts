import { expect, test } from 'vitest';
import { randomGame } from '../test/games.js';
import { openPage } from './browser.js';
import { button, centreOf, deal, moveCount, openTable, part, play, stopTime } from './seating.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const SHOW = 'Show my cards';

/** Taps a control while it is new, wherever it is, and then again when it has been seen. */
async function expectOnlyLaterTapCounts(page, control, hasCounted) {
  await page.clock.runFor(200);
  const spot = await centreOf(control);
  await page.touchscreen.tap(...spot);
  expect(await hasCounted()).toBe(false);
  await page.clock.runFor(250);
  await page.touchscreen.tap(...spot);
  await expect.poll(hasCounted).toBe(true);
}
const showsHand = (page) => async () => (await part(page, 'hand').count()) > 0;
const hasMoved = (page, from) => async () => (await moveCount(page)) > from;

/** A page whose own button puts this markup in its place. */
async function pressStart(markup) {
  const page = await openPage('<button>Start</button>', PHONE);
  await stopTime(page);
  await button(page, 'Start').evaluate((start, html) => {
    start.onclick = () => {
      start.outerHTML = html;
    };
  }, markup);
  await button(page, 'Start').tap();
  return page;
}

test("a page's button that starts a shared game opens no hand", async () => {
  const page = await pressStart('<gringo-game people="2"></gringo-game>');
  await expectOnlyLaterTapCounts(page, button(page, SHOW), showsHand(page));
});

test("a page's button that starts a game against bots places no card", async () => {
  const page = await pressStart('<gringo-game></gringo-game>');
  await expectOnlyLaterTapCounts(page, button(page, 'Place a Day.'), hasMoved(page, 0));
});

test('a game that goes on at an expedition turns no card', async () => {
  const page = await openTable({ timed: true, isFresh: true, moves: 'D D D b3', ...PHONE });
  await expectOnlyLaterTapCounts(page, part(page, 'move'), hasMoved(page, 4));
});

test('a dialog that opens on a waiting game places no card', async () => {
  const page = await openPage('<dialog><gringo-table></gringo-table></dialog>', PHONE);
  await stopTime(page);
  await deal(page, {});
  await page.locator('dialog').evaluate((dialog) => dialog.showModal());
  await page.locator('[part~=move][aria-disabled]').first().waitFor();
  await expectOnlyLaterTapCounts(page, button(page, 'Place a Day.'), hasMoved(page, 0));
});

test('"Next round", tapped just after the outcome has timed out, opens no hand, however late', async () => {
  const page = await openTable({ timed: true, viewer: [0, 1, 2], moves: 'D D D b1 - -', ...PHONE });
  await play(page, 'r0');
  const spot = await centreOf(button(page, 'Next round'));
  await page.clock.runFor(3500);
  await expectOnlyLaterTapCounts(page, button(page, SHOW), showsHand(page));
  await button(page, 'Hide my cards').tap();
  await page.clock.runFor(1000);
  await page.touchscreen.tap(...spot);
  expect(await showsHand(page)()).toBe(false);
});

test('"Skip to the result" starts no rematch, and "Rematch" places no card', async () => {
  const page = await pressStart('<gringo-game players="3" bots="easy" seed="1"></gringo-game>');
  await page.clock.runFor(400);
  await button(page, 'Resign').tap();
  await page.clock.runFor(400);
  await button(page, 'Yes, resign').tap();
  await page.clock.runFor(400);
  await button(page, 'Skip to the result').tap();
  await expect
    .poll(() => page.clock.runFor(10).then(() => part(page, 'victory').count()), {
      timeout: 60_000,
      interval: 1,
    })
    .toBe(1);
  await page.locator('gringo-game').evaluate((game) =>
    game.addEventListener('gringo-rematch', (event) => {
      event.preventDefault();
      game.seed = 2;
    }),
  );
  const isNewGame = async () => (await part(page, 'victory').count()) === 0;
  await expectOnlyLaterTapCounts(page, button(page, 'Rematch'), isNewGame);
  await expectOnlyLaterTapCounts(page, button(page, 'Place a Day.'), hasMoved(page, 0));
});

test("the end of a game presses none of the page's own buttons", async () => {
  const content = '<button slot="result">Again</button>';
  const page = await openTable({ timed: true, content, game: { players: 2 }, ...PHONE });
  await page.evaluate(() =>
    document.querySelector('button').addEventListener('click', () => (window.again = true)),
  );
  await play(page, 'q1');
  await page.clock.runFor(3500);
  await expectOnlyLaterTapCounts(page, button(page, 'Again'), () =>
    page.evaluate(() => window.again === true),
  );
});

test("a replay's question about a hand is not answered by the tap that raised it", async () => {
  const page = await openPage('<gringo-replay no-coach hands-warning></gringo-replay>', {
    ...PHONE,
    viewport: { width: 360, height: 900 },
  });
  await stopTime(page);
  const { record } = randomGame(6);
  await page.locator('gringo-replay').evaluate((replay, given) => Object.assign(replay, given) && undefined, {
    record: { ...record, moves: record.moves.slice(0, 2) },
    viewer: 0,
  });
  await expectOnlyLaterTapCounts(page, part(page, 'warning').getByRole('button').first(), showsHand(page));
});

test("guardPresses does the same for a page's own dialog", async () => {
  const page = await openPage('<dialog><form method="dialog"><button>Delete</button></form></dialog>', PHONE);
  await stopTime(page);
  await page.locator('dialog').evaluate((dialog) => {
    dialog.showModal();
    Gringo.guardPresses(dialog);
  });
  await expectOnlyLaterTapCounts(page, button(page, 'Delete'), () => page.locator('dialog').isHidden());
});

test('"I am back" places no card', async () => {
  const page = await openTable({ timed: true, ...PHONE });
  await page.evaluate(() => table.setBot(0, () => new Promise(() => {}), { standIn: true }));
  await page.clock.runFor(400);
  await button(page, 'I am back').tap();
  await expectOnlyLaterTapCounts(page, button(page, 'Place a Day.'), hasMoved(page, 0));
});
