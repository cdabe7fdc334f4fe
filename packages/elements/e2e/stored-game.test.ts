import { describe, expect, test } from 'vitest';
import { openPage } from './browser.js';
import { button, moveCount, moveNames, part } from './seating.js';

const TAG = '<gringo-game pace="0" storage-key="k"></gringo-game>';
const THREE_PEOPLE = '<gringo-game pace="0" storage-key="k" players="3" people="3"></gringo-game>';

const set = (page, values) =>
  page.locator('gringo-game').evaluate((game, each) => void Object.assign(game, each), values);
const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const storedMoves = async (page) => JSON.parse((await storage(page)).k).moves.length;
const recordOf = (page) => page.locator('gringo-game').evaluate(({ table }) => table.save());
const cut = (record, count) => ({ ...record, moves: record.moves.slice(0, count) });
const expectMoves = (page, count) => expect.poll(() => moveCount(page), { timeout: 20_000 }).toBe(count);

/** Makes the first legal move for each person in turn, as the buttons would. */
const play = (page, count) =>
  page.locator('gringo-game').evaluate(async ({ table }, times) => {
    for (let made = 0; made < times; made++) {
      const seat = table.seat(table.spectator().getSnapshot().view.toAct[0]);
      await seat.send(seat.getSnapshot().view.legalMoves[0]);
      await table.settled();
    }
  }, count);

async function secondTab(page) {
  const second = await page.context().newPage();
  await second.goto(page.url());
  return second;
}

describe('settings', () => {
  test('that a script sets one by one find their game, and opening writes nothing', async () => {
    const page = await openPage(TAG);
    const setUp = async () => {
      await set(page, { options: { players: 3, people: 3, turnTimeout: 600_000 } });
      await set(page, { names: 'A,B,C' });
    };
    await setUp();
    expect(await storage(page)).toEqual({});
    await play(page, 8);
    const before = await storage(page);
    await page.reload();
    await setUp();
    expect([await moveCount(page), await storage(page)]).toEqual([8, before]);
  });

  test.each([
    ['names', 'Ann', null],
    ['bots', 'easy', null],
    ['players', 3, null],
  ])('keep the game when %s changes, also once the new one is played', async (name, value, old) => {
    const page = await openPage(TAG);
    await play(page, 1);
    const [first, before] = [await recordOf(page), await storage(page)];
    await set(page, { [name]: value });
    expect([await moveCount(page), await storage(page)]).toEqual([0, before]);
    await play(page, 1);
    const second = await recordOf(page);
    await set(page, { [name]: old });
    expect(await recordOf(page)).toEqual(first);
    await play(page, 1);
    await set(page, { [name]: value });
    expect([await recordOf(page), Object.keys(await storage(page)).length]).toEqual([second, 2]);
  });

  test("under which bots play alone leave the person's game under the key", async () => {
    const page = await openPage(TAG);
    await play(page, 1);
    const { k } = await storage(page);
    await set(page, { people: 0 });
    await part(page, 'victory').waitFor();
    expect([(await storage(page)).k, Object.keys(await storage(page)).length]).toEqual([k, 2]);
  });

  test.each([3, 4])(
    "with the page's own bot, at %i seats, have nobody play for them while they are late",
    async (players) => {
      const page = await openPage(TAG);
      const setUp = () =>
        page.locator('gringo-game').evaluate((game, count) => {
          const own = gringo.bots.randomBot();
          game.options = { players: count, bots: [null, null, own, own].slice(0, count) };
        }, players);
      await setUp();
      await play(page, 1);
      const before = await storage(page);
      await page.reload();
      await page.locator('gringo-game').evaluate(({ table }) => table.settled());
      await setUp();
      await page.getByText('Pass the device to Europe.').first().waitFor();
      expect([await moveCount(page), await storage(page)]).toEqual([1, before]);
    },
  );
});

describe('restore', () => {
  async function storedAt(count) {
    const page = await openPage(THREE_PEOPLE);
    await play(page, 10);
    const record = await recordOf(page);
    await page.evaluate((text) => localStorage.setItem('k', text), JSON.stringify(cut(record, count)));
    await page.reload();
    return { page, record };
  }

  test('wins where it is longer than the stored game, and is an undo when it is then shortened', async () => {
    const { page, record } = await storedAt(2);
    await set(page, { options: { restore: record } });
    expect([await moveCount(page), await storedMoves(page)]).toEqual([10, 2]);
    await play(page, 1);
    expect(await storedMoves(page)).toBe(11);
    await set(page, { options: { restore: cut(record, 4) } });
    expect([await moveCount(page), await storedMoves(page)]).toEqual([4, 4]);
  });

  test('that a script sets late, as the start of a puzzle, undoes nothing', async () => {
    const { page, record } = await storedAt(10);
    await set(page, { options: { restore: cut(record, 2) } });
    expect([await moveCount(page), await storedMoves(page)]).toEqual([10, 10]);
  });

  test('is an undo for a page that sets it only to take moves back', async () => {
    const page = await openPage(THREE_PEOPLE);
    for (const count of [2, 4]) {
      await play(page, 4);
      await set(page, { options: { restore: cut(await recordOf(page), count) } });
      expect([await moveCount(page), await storedMoves(page)]).toEqual([count, count]);
    }
  });

  test('is an undo for a page that shortens the very record that it was given', async () => {
    const page = await openPage(THREE_PEOPLE);
    await page.evaluate(() => addEventListener('gringo-save', ({ detail }) => Object.assign(window, detail)));
    await play(page, 4);
    await page.locator('gringo-game').evaluate((game) => {
      window.record.moves.pop();
      game.options = { restore: window.record };
    });
    expect([await moveCount(page), await storedMoves(page)]).toEqual([3, 3]);
  });

  test('of another game loses neither', async () => {
    const { page, record } = await storedAt(10);
    await set(page, {
      options: { restore: { ...cut(record, 3), options: { ...record.options, seed: 'other' } } },
    });
    await play(page, 2);
    expect(
      Object.values(await storage(page))
        .map((text) => JSON.parse(text).moves.length)
        .sort(),
    ).toEqual([10, 5]);
  });

  test.each([0, 30])('that is each saved record, passed back after %i ms, changes nothing', async (lag) => {
    const page = await openPage(TAG);
    await page.locator('gringo-game').evaluate((game, ms) => {
      window.told = { starts: 0, events: 0, passed: 0 };
      game.addEventListener('gringo-start', () => told.starts++);
      game.addEventListener('gringo-event', () => told.events++);
      game.addEventListener('gringo-save', ({ detail }) => {
        const pass = () => {
          game.options = { restore: structuredClone(detail.record) };
          told.passed++;
        };
        return ms ? setTimeout(pass, ms) : pass();
      });
    }, lag);
    await button(page, 'Place a Day.').click();
    await page.waitForFunction(() => told.passed === 4);
    expect([await page.evaluate(() => told), await moveCount(page), await storedMoves(page)]).toEqual([
      { starts: 0, events: 4, passed: 4 },
      4,
      4,
    ]);
  });
});

describe('two tabs', () => {
  const deafen = (page) =>
    page.evaluate(() => {
      BroadcastChannel.prototype.postMessage = () => {};
    });

  /** The first tab has 4 moves on screen, and has not heard that the second has gone on to 9. */
  async function fallBehind() {
    const page = await openPage(THREE_PEOPLE);
    await play(page, 4);
    const second = await page.context().newPage();
    await second.addInitScript(() => {
      BroadcastChannel.prototype.postMessage = () => {};
    });
    await second.goto(page.url());
    await play(second, 5);
    await deafen(page);
    return page;
  }

  test('take turns whatever their clocks say', async () => {
    const page = await openPage(THREE_PEOPLE);
    await page.evaluate(() =>
      Object.defineProperty(performance, 'timeOrigin', { value: Date.now() - 3_600_000 }),
    );
    await play(page, 4);
    const second = await secondTab(page);
    await button(page, 'Play here').click();
    await play(page, 5);
    await button(second, 'Play here').click();
    expect([await moveCount(second), await storedMoves(second)]).toEqual([9, 9]);
  });

  test.each([
    ['a move', (page) => play(page, 1)],
    ['a rematch', (page) => page.locator('gringo-game').evaluate((game) => game.rematch())],
    ['a restart', (page) => page.locator('gringo-game').evaluate((game) => game.restart())],
    [
      "the page's return from the cache",
      (page) => page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))),
    ],
  ])('catch up at %s where one has missed the news, and say why', async (_, act) => {
    const page = await fallBehind();
    await act(page);
    await expectMoves(page, 9);
    expect(await storedMoves(page)).toBe(9);
    expect(await page.getByRole('alert').textContent()).toContain('had gone on in another tab');
    await play(page, 1);
    expect([await storedMoves(page), await page.getByRole('alert').count()]).toEqual([10, 0]);
  });

  test("keep a stale move from the page's own persist too", async () => {
    const page = await fallBehind();
    await page.locator('gringo-game').evaluate((game) => {
      window.persisted = [];
      game.options = { persist: (record) => persisted.push(record.moves.length) };
    });
    await play(page, 1);
    await play(page, 1);
    expect(await page.evaluate(() => persisted)).toEqual([10]);
  });
});

test('a rematch takes the place of its game at once, and so does a restart', async () => {
  const page = await openPage(THREE_PEOPLE);
  for (const method of ['rematch', 'restart']) {
    await play(page, 3);
    await page.locator('gringo-game').evaluate((game, name) => game[name](), method);
    expect(await storage(page)).toEqual({ k: JSON.stringify(await recordOf(page)) });
    expect(await storedMoves(page)).toBe(0);
  }
});

test('a text that is no game outlasts the game that takes its key', async () => {
  const page = await openPage(TAG);
  await page.evaluate(() => localStorage.setItem('k', '{"version":99}'));
  await page.reload();
  await play(page, 1);
  expect(await page.getByRole('alert').textContent()).toContain('“k.aside.1”');
  expect([(await storage(page))['k.aside.1'], await storedMoves(page)]).toEqual(['{"version":99}', 4]);
});

test('a game goes on, and is stored again, when its key has been cleared', async () => {
  const page = await openPage(THREE_PEOPLE);
  await play(page, 3);
  await page.evaluate(() => localStorage.clear());
  await play(page, 1);
  expect([await storedMoves(page), await moveNames(page)]).toEqual([4, []]);
});
