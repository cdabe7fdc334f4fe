import { describe, expect, test } from 'vitest';
import { expectAccessible, openPage, smallestText } from './browser.js';
import { layoutFaultsOf } from './layout-faults.js';
import { button, deal, moveCount, openTable, part, play, stopTime } from './seating.js';

const ROUND = 'D D D D D D D';
const LARGE_TEXT = 'html { font-size: 130% }';

/** Seven seats in their most crowded moments: the moves before the viewer looks, and the one that they watch. */
const POSITIONS = {
  'the first bids': ['D D D D D D', 'D'],
  'twenty bids': [`${ROUND} ${ROUND} D D D D D D`, 'b1'],
  'full stacks': [`${ROUND} ${ROUND} ${ROUND} N N N N N N`, 'N'],
  'a choice of stacks': [`${ROUND} ${ROUND} b14 r0 r0`, 'r3'],
  'a blind pick': ['D N D D D D D b1 b7', 'r1'],
  'an outcome': ['N D D D D D D b7 r0', 'x0'],
};

const layoutFaults = (page) => page.locator('gringo-table').evaluate(layoutFaultsOf);

test.each([
  [320, 640, ''],
  [360, 640, ''],
  [360, 640, LARGE_TEXT],
  [520, 640, ''],
  [568, 320, ''],
  [640, 360, ''],
  [844, 390, ''],
  [600, 640, ''],
  [600, 800, ''],
  [768, 1024, ''],
  [1366, 625, ''],
  [1366, 625, LARGE_TEXT],
  [1280, 800, ''],
])('seven seats in Russian fit %i × %i %s', async (width, height, css) => {
  const page = await openTable({ timed: true, lang: 'ru', viewport: { width, height }, css });
  const game = { players: 7, allowResign: true, announce: true };
  for (const [name, [moves, watched]] of Object.entries(POSITIONS)) {
    await deal(page, { game: { ...game, turnTimeout: name === 'an outcome' ? undefined : 90_000 }, moves });
    await page.evaluate(() => {
      for (const seat of [1, 2, 3, 4, 5, 6]) table.setBot(seat, () => new Promise(() => {}));
    });
    await play(page, watched);
    expect(await layoutFaults(page), name).toEqual([]);
    expect(await smallestText(page), name).toBeGreaterThanOrEqual(12);
  }
});

test.each([
  ['en', 360, 640],
  ['ru', 360, 640],
  ['ru', 640, 360],
])('a hint and its reason fit in %s at %i × %i', async (lang, width, height) => {
  const page = await openTable({ lang, viewport: { width, height } });
  await page.locator('gringo-table').evaluate((element) => {
    // The longest reason: a bluff, against a player who is near winning.
    element.analyse = async ({ view }) => ({
      moves: view.legalMoves.map((move) => ({ move, win: 0.25, ...(move.type === 'bid' && { success: 0 }) })),
      nightRisk: [1, 0.3, 0.3, 0.3],
    });
  });
  await deal(page, { game: { players: 4, startPosition: [{}, { toucans: 1 }] }, moves: 'N D D D b1 b2 - -' });
  await button(page, lang === 'en' ? 'Hint' : 'Подсказка').click();
  await part(page, 'hint').first().waitFor();
  expect(await part(page, 'news').innerText()).toMatch(
    lang === 'en' ? 'bluff on top of your own Night' : 'Это блеф',
  );
  expect(await layoutFaults(page)).toEqual([]);
});

test.each([
  [320, 640],
  [360, 640],
  [640, 360],
  [520, 640],
  [1280, 800],
])("the winner's banner covers no name at %i × %i", async (width, height) => {
  const page = await openTable({ lang: 'ru', viewport: { width, height } });
  for (const players of [2, 3, 4, 5, 6, 7]) {
    const others = Array.from({ length: players - 1 }, (_, index) => index + 1);
    const byToucans = `D ${others.map(() => 'D').join(' ')} b1 ${others.map(() => '-').join(' ')} r0`;
    for (const moves of [byToucans, others.map((seat) => `q${seat}`).join(' ')]) {
      await deal(page, { game: { players, rules: { toucansToWin: 1 } }, moves, viewer: 1 });
      expect(await layoutFaults(page), moves).toEqual([]);
    }
  }
});

test.each([
  [360, 640],
  [1280, 800],
])('the board keeps its size through a round at %i × %i', async (width, height) => {
  const page = await openTable({ timed: true, viewport: { width, height } });
  const heights = new Set();
  for (const move of 'D D N b3 r0 r2 x0'.split(' ')) {
    await play(page, move);
    await page.clock.runFor(2000);
    heights.add((await part(page, 'board').boundingBox()).height);
  }
  expect([await button(page, 'Next round').count(), heights.size]).toEqual([1, 1]);
});

test.each([
  ['light', 360],
  ['dark', 1280],
])('axe finds nothing in the %s theme', async (colorScheme, width) => {
  const page = await openTable({ colorScheme, viewport: { width, height: 720 } });
  await page.locator('gringo-table').evaluate((element) => {
    element.analyse = gringo.bots.analyse;
  });
  const game = { allowResign: true, turnTimeout: 600_000 };
  await deal(page, { game, moves: 'D D D' });
  await button(page, 'Hint').click();
  await part(page, 'hint').first().waitFor();
  await expectAccessible(page);
  await button(page, 'Resign').click();
  await expectAccessible(page);
  for (const seating of [
    { moves: 'D D D b1 - b2' },
    { moves: 'D D D b3 r0 q1' },
    { moves: 'D N D b1 b3 r1' },
    { moves: 'q1 q2' },
    { viewer: [0, 1] },
  ]) {
    await deal(page, { game, ...seating });
    await expectAccessible(page);
  }
});

describe('cards', () => {
  /** The properties that are animated straight after a move. */
  async function animatedBy(page, move) {
    await page.evaluate(() => {
      const element = document.querySelector('gringo-table');
      const record = () => {
        const onCards = element.shadowRoot
          .getAnimations()
          .filter(({ effect }) => effect.target.closest('[data-card]'));
        window.animated = onCards.map((each) => each.transitionProperty ?? each.animationName ?? 'flight');
      };
      element.addEventListener('gringo-event', record, { once: true });
    });
    await play(page, move);
    await page.clock.runFor(5000);
    return page.evaluate(() => animated);
  }

  test('travel and turn', async () => {
    const page = await openTable({ timed: true, reducedMotion: 'no-preference', moves: 'D D' });
    expect(await animatedBy(page, 'D')).toEqual(['flight']);
    await animatedBy(page, 'b3');
    expect(await animatedBy(page, 'r0')).toContain('turn');
  });

  test('keep still for those who ask for less motion', async () => {
    expect(await animatedBy(await openTable({ timed: true }), 'D')).toEqual([]);
  });

  test("take a page's colours and art, and the theme that it names", async () => {
    const css = `main { --gringo-europe: rgb(1, 2, 3); --gringo-day-art: url(/rose.svg) pink; --gringo-back-art: url(/rose.svg) red }
      gringo-table::part(prompt) { color: rgb(4, 5, 6) }`;
    const files = { '/rose.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' };
    const page = await openTable({ css, files });
    const styleOf = (selector, name, pseudo) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, args) => getComputedStyle(element, args[1])[args[0]], [name, pseudo]);
    expect(await styleOf('.europe .held i', 'backgroundColor')).toBe('rgb(1, 2, 3)');
    expect(await styleOf('.day', 'backgroundImage', '::after')).toContain('/rose.svg');
    expect(await styleOf('.held i', 'backgroundImage', '::after')).toContain('/rose.svg');
    expect(await styleOf('.night', 'backgroundImage', '::after')).toBe('none');
    expect(await styleOf('.prompt', 'color')).toBe('rgb(4, 5, 6)');
    const light = await styleOf('gringo-table', 'backgroundColor');
    await page.locator('gringo-table').evaluate((element) => element.setAttribute('theme', 'dark'));
    expect(await styleOf('gringo-table', 'backgroundColor')).not.toBe(light);
  });
});

describe('as a guest on the page', () => {
  test('it takes a connection that was set before the script came, and the script twice', async () => {
    const page = await openPage('<gringo-table></gringo-table>', { script: false });
    await deal(page, {});
    for (const _ of [1, 2]) await page.addScriptTag({ url: '/gringo.js' });
    await button(page, 'Place a Day.').click();
    expect(await moveCount(page)).toBe(1);
  });

  test('it has a width in a dialog that opens later, and clicks land on the cards', async () => {
    const page = await openPage('<dialog><gringo-table pace="0"></gringo-table></dialog>');
    await deal(page, { moves: 'D D D b3' });
    await page.locator('dialog').evaluate((dialog) => dialog.showModal());
    expect((await part(page, 'board').boundingBox()).width).toBeGreaterThan(600);
    await part(page, 'card').first().click({ force: true });
    expect(await moveCount(page)).toBe(5);
  });

  test('it fits a narrow column, and its arrow keys do not scroll the page', async () => {
    const css = 'main { display: grid; grid-template-columns: 1fr 960px; height: 300vh }';
    const page = await openPage('<div><gringo-table></gringo-table></div>', { css });
    await stopTime(page);
    await deal(page, {});
    expect((await page.locator('gringo-table').boundingBox()).width).toBe(320);
    await page.evaluate(() => {
      window.prevented = [];
      addEventListener('keydown', (event) => prevented.push(event), true);
    });
    await page.keyboard.press('ArrowDown');
    await button(page, 'Place a Day.').press('ArrowDown');
    expect(await page.evaluate(() => prevented.map((event) => event.defaultPrevented))).toEqual([
      false,
      true,
    ]);
  });

  test('it names a connection that is none', async () => {
    const page = await openTable();
    const setTable = page.locator('gringo-table').evaluate((element) => {
      element.connection = table;
    });
    await expect(setTable).rejects.toThrow('connection must be a Connection, such as table.seat(0).');
  });
});
