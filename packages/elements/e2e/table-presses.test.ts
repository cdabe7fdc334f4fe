import { describe, expect, test } from 'vitest';
import { button, centreOf, focused, moveCount, moveNames, openTable, part, play, textOf } from './seating.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const SHOW = 'Show my cards';
const DELAYS = [0, 100, 300, 700, 2000, 10_000];

describe('a shared device', () => {
  async function expectNoHandAfterRepeats(page, gesture) {
    for (const delay of DELAYS) {
      await page.clock.runFor(delay);
      await gesture();
      expect(await part(page, 'hand').count()).toBe(0);
    }
    expect(await button(page, SHOW).count()).toBe(1);
  }

  async function showHand(page) {
    await page.clock.runFor(1000);
    await button(page, SHOW).click();
    await page.clock.runFor(1000);
  }

  test.each([
    ['Place a Day.', ''],
    ['Bid 2.', 'D D D'],
    ['Hide my cards', ''],
  ])('shows no hand for a repeat of "%s", by key or by finger', async (name, moves) => {
    const keys = await openTable({ timed: true, viewer: [0, 1, 2], moves });
    await showHand(keys);
    await button(keys, name).press('Enter');
    await expectNoHandAfterRepeats(keys, () => keys.keyboard.press('Enter'));

    const phone = await openTable({ timed: true, viewer: [0, 1, 2], moves, ...PHONE });
    await showHand(phone);
    const spot = await centreOf(button(phone, name));
    await phone.touchscreen.tap(...spot);
    await expectNoHandAfterRepeats(phone, () => phone.touchscreen.tap(...spot));
  });

  test('shows neither a hand nor the lost card for a repeat of "Next round"', async () => {
    const page = await openTable({ timed: true, viewer: [0, 1, 2], moves: 'N D D b3 r0', ...PHONE });
    await button(page, 'Pick card 1.').press('Enter');
    await page.clock.runFor(500);
    const spot = await centreOf(button(page, 'Next round'));
    await page.keyboard.press('Enter');
    await expectNoHandAfterRepeats(page, () => page.keyboard.press('Enter'));
    await expectNoHandAfterRepeats(page, () => page.touchscreen.tap(...spot));
    expect(await textOf(page, 'log')).toContain('loses a card');
    await showHand(page);
    expect(await textOf(page, 'news')).toMatch(/loses a (Day|Night)/);
  });

  test('moves "Show my cards" away when the clock hands over straight after it was pressed', async () => {
    const page = await openTable({ timed: true, viewer: [0, 1, 2], game: { turnTimeout: 20_000 }, ...PHONE });
    const spot = await centreOf(button(page, SHOW));
    await page.touchscreen.tap(...spot);
    expect(await part(page, 'hand').count()).toBe(1);
    await page.clock.runFor(20_000);
    await expectNoHandAfterRepeats(page, () => page.touchscreen.tap(...spot));
  });

  test('offers to skip to the result once all its people are out', async () => {
    const page = await openTable({ timed: true, viewer: [0, 1], game: { players: 4, announce: true } });
    await page.evaluate(() => {
      for (const seat of [2, 3]) table.setBot(seat, () => new Promise(() => {}));
    });
    await play(page, 'q0');
    expect(await button(page, 'Skip to the result').count()).toBe(0);
    await play(page, 'q1');
    await page.clock.runFor(2000);
    expect(await button(page, 'Skip to the result').count()).toBe(1);
  });

  test("hands over before Skull's choice, which has a button for each face", async () => {
    const game = { rules: { penalty: 'skull' } };
    const page = await openTable({ game, viewer: [0, 1, 2], moves: 'N D D b3 r0' });
    expect(await moveNames(page)).toEqual([]);
    await button(page, SHOW).click();
    expect(await moveNames(page)).toEqual(['Give up a Day.', 'Give up a Night.']);
    await button(page, 'Give up a Night.').click();
    expect(await page.evaluate(() => table.seat(0).getSnapshot().view.hand)).toEqual({ day: 3, night: 0 });
  });
});

describe('no move is made unseen', () => {
  async function winAnExpedition(options) {
    const page = await openTable({ timed: true, moves: 'D D D b1 - -', ...options });
    await part(page, 'move').press('Enter');
    await page.clock.runFor(500);
    return page;
  }

  test('by Enter, again and again, on "Next round"', async () => {
    const page = await winAnExpedition();
    expect(await focused(page)).toBe('Next round');
    for (const delay of DELAYS) {
      await page.keyboard.press('Enter');
      await page.clock.runFor(delay);
    }
    expect(await moveCount(page)).toBe(7);
    await page.keyboard.press('ArrowRight');
    expect(await focused(page)).toBe('Place a Day.');
  });

  test.each([PHONE, {}, { ...PHONE, lang: 'ru', css: 'html { font-size: 130% }' }])(
    'by clicks on the spot where "Next round" was',
    async (options) => {
      const page = await winAnExpedition(options);
      const spot = await centreOf(page.locator('.lead button'));
      for (const delay of DELAYS) {
        await page.mouse.click(...spot);
        await page.clock.runFor(delay);
      }
      expect([await moveCount(page), await part(page, 'move').count()]).toEqual([7, 2]);
    },
  );

  test("by a double click on another's stack", async () => {
    const page = await openTable({ timed: true, moves: 'D D D D D D b6 r0 r0' });
    await button(page, "Turn over Europe's top card.").dblclick();
    expect(await moveCount(page)).toBe(10);
  });

  test('by a key that is held down', async () => {
    const page = await openTable({ moves: 'D D D D D D b6 r0 r0' });
    await part(page, 'move').first().focus();
    for (const _ of [1, 2, 3]) await page.keyboard.down('Enter');
    expect(await moveCount(page)).toBe(10);
  });
});

describe("three clicks on one's own stack", () => {
  const moves = 'D D D D D D D D D b9';

  test('turn three cards', async () => {
    const page = await openTable({ timed: true, moves });
    await part(page, 'move').hover();
    for (const count of [1, 2, 3]) {
      await page.mouse.down({ clickCount: count });
      await page.mouse.up({ clickCount: count });
      expect(await page.locator('[part~=stack] .up').count()).toBe(count);
      await page.clock.runFor(300);
    }
  });

  test('turn three cards when the host is slower than the clicks', async () => {
    const page = await openTable({ timed: true, moves });
    await page.evaluate(() => {
      const seat = table.seat(0);
      const send = (...args) => new Promise((answer) => setTimeout(() => answer(seat.send(...args)), 1000));
      document.querySelector('gringo-table').connection = { ...seat, send };
    });
    await page.clock.runFor(400);
    await part(page, 'move').click({ clickCount: 4 });
    for (const _ of [1, 2, 3, 4, 5]) await page.clock.runFor(1000);
    expect([await moveCount(page), await part(page, 'notice').count()]).toEqual([13, 0]);
  });
});

describe('the focus', () => {
  test('goes to the main action of the result, and stays off a page that had it', async () => {
    const content = '<span slot="result"><button>Again</button><button>Review</button></span>';
    const page = await openTable({ content, game: { rules: { toucansToWin: 1 } }, moves: 'D D D b1 -' });
    await play(page, '-');
    expect(await focused(page)).toBe('the page');
    await part(page, 'move').press('Enter');
    expect(await focused(page)).toBe('Again');
  });

  test('waits in the element while others move, and comes back to the first move', async () => {
    const page = await openTable();
    await button(page, 'Place a Night.').press('Enter');
    expect(await focused(page)).toBe('Controls');
    await play(page, 'D D');
    expect(await focused(page)).toBe('Place a Day.');
    await page.keyboard.press('ArrowLeft');
    expect(await focused(page)).toBe('Bid 3.');
  });
});

describe('resigning', () => {
  test('is offered only where the table allows it', async () => {
    expect(await button(await openTable(), 'Resign').count()).toBe(0);
  });

  test("while others' moves are being shown catches up, and is told at once", async () => {
    const page = await openTable({ timed: true, game: { players: 4, allowResign: true } });
    await play(page, 'D D');
    await button(page, 'Resign').click();
    await play(page, 'D D D D D');
    await page.clock.runFor(400);
    await button(page, 'Yes, resign').click();
    expect([await moveCount(page), await textOf(page, 'news')]).toEqual([7, 'You resign.']);
  });

  test('is asked about first, with the focus on the safe answer', async () => {
    const page = await openTable({ game: { allowResign: true } });
    await button(page, 'Resign').press('Enter');
    expect(await focused(page)).toBe('Keep playing');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    expect([await moveCount(page), await moveNames(page)]).toEqual([0, ['Place a Day.', 'Place a Night.']]);
    await button(page, 'Resign').click();
    await button(page, 'Yes, resign').click();
    expect(await textOf(page, 'seat')).toContain('Resigned');
    expect(await button(page, 'Resign').count()).toBe(0);
  });
});
