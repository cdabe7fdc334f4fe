import { describe, expect, test } from 'vitest';
import { expectAccessible, openPage } from './browser.js';
import { button, focused, moveCount, moveNames, part, stopTime, textOf } from './seating.js';

const openGame = (attributes, options) =>
  openPage(`<gringo-game pace="0" ${attributes}></gringo-game>`, options);
const recordOf = (page) =>
  page
    .locator('gringo-game')
    .first()
    .evaluate(({ table }) => table.save());
const set = (page, properties) =>
  page.locator('gringo-game').evaluate((game, values) => void Object.assign(game, values), properties);

async function placeADay(page, seats = 4) {
  const before = await moveCount(page);
  await button(page, 'Place a Day.').first().click();
  await expect.poll(() => moveCount(page)).toBe(before + seats);
}

describe('a whole game', () => {
  async function playToTheEnd(page, press) {
    const next = page.locator('[part~=move], .centre button, [part~=victory]').last();
    while (true) {
      await next.waitFor();
      if (await part(page, 'victory').count()) return;
      await press(next);
    }
  }

  test('by mouse, and then a rematch that the winner starts', async () => {
    const page = await openGame('players="3" bots="easy" seed="1" names="Ann, ,Kea"');
    await playToTheEnd(page, (move) => move.click());
    await expectAccessible(page);
    const { options } = await recordOf(page);
    const winner = await page
      .locator('gringo-game')
      .evaluate(async ({ table }) => (await table.finished).winner);
    await button(page, 'Rematch').click();
    expect((await recordOf(page)).options).toEqual({ ...options, firstSeat: winner, seed: '1 rematch 1' });
    expect(await part(page, 'name').allTextContents()).toEqual(['Ann', 'Europe', 'Kea']);
  });

  test("by touch, for two people at one phone, with Skull's penalty", async () => {
    const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, lang: 'ru' };
    const page = await openGame('players="2" people="2" penalty="skull" seed="2"', phone);
    await playToTheEnd(page, (move) => move.tap());
    expect((await recordOf(page)).options.rules.penalty).toBe('skull');
  });

  test('by keyboard, with the focus never lost, and on Rematch at the end', async () => {
    const page = await openGame('players="2" bots="easy" seed="3"');
    await part(page, 'move').first().focus();
    await playToTheEnd(page, async () => {
      expect(await focused(page)).not.toBe('the page');
      if ((await focused(page)) === 'Controls') await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Enter');
    });
    expect(await focused(page)).toBe('Rematch');
    await page.keyboard.press('Enter');
    expect(await focused(page)).not.toBe('the page');
    expect(await part(page, 'victory').count()).toBe(0);
  });
});

test('a hint shows each chance on its move and each risk on its stack, until the next move', async () => {
  const page = await openGame('seed="1"');
  await placeADay(page);
  const names = await moveNames(page);
  await button(page, 'Hint').click();
  await part(page, 'hint').first().waitFor();
  expect(await page.locator('[part~=move] + [part~=hint]').allTextContents()).toEqual(
    names.map(() => expect.stringMatching(/^\d+%$/)),
  );
  expect(await page.locator('[part~=stack] [part~=risk]').count()).toBe(3);
  expect(await moveNames(page)).toEqual(names);
  const best = await page.locator('[part~=move]:has(+ .best)').getAttribute('aria-label');
  expect(await textOf(page, 'news')).toContain(`Best: ${best}`);
  await button(page, 'Bid 4.').click();
  expect(await page.locator('[part~=hint], [part~=risk]').count()).toBe(0);
});

test('a hint is less hopeful against hard bots than against easy ones', async () => {
  const bestChance = async (level) => {
    const page = await openGame(`seed="1" bots="${level}"`);
    await button(page, 'Hint').click();
    return Number.parseInt(await page.locator('[part~=hint].best').textContent(), 10);
  };
  expect(await bestChance('easy')).toBeGreaterThan(65);
  expect(await bestChance('hard')).toBeLessThan(50);
});

test('a game of bots alone can be skipped to its result', async () => {
  const page = await openPage('<gringo-game people="0" bots="easy" seed="1"></gringo-game>');
  await button(page, 'Skip to the result').click();
  await part(page, 'victory').waitFor();
});

test("a given name is never translated, though it is its continent's", async () => {
  const page = await openGame('names=",,Asia"', { lang: 'ru' });
  expect(await part(page, 'name').allTextContents()).toEqual(['Южная Америка', 'Европа', 'Asia', 'Африка']);
});

describe('options', () => {
  test('start another game when their data changes, but not for new callbacks', async () => {
    const page = await openGame('');
    const render = (players, tag) =>
      page.locator('gringo-game').evaluate(
        (game, props) => {
          const persist = () => {
            window.savedBy = props.tag;
          };
          game.options = { players: props.players, bots: { 1: gringo.bots.randomBot(), 2: 'easy' }, persist };
        },
        { players, tag },
      );
    await render(3, 'first');
    await render(3, 'second');
    await placeADay(page, 3);
    expect(await page.evaluate(() => savedBy)).toBe('second');
    await render(3, 'third');
    expect(await moveCount(page)).toBe(3);
    await render(5, 'fourth');
    expect([await moveCount(page), await part(page, 'seat').count()]).toEqual([0, 5]);
  });

  test('restore a record with its own bots, and tell of each table and each save', async () => {
    const first = await openGame('players="3" people="2" bots="hard"');
    const record = await recordOf(first);
    expect(record.meta).toEqual({ bots: [null, null, 'hard'] });
    const page = await openGame('');
    await page.evaluate(() => {
      window.told = [];
      for (const type of ['gringo-start', 'gringo-save'])
        addEventListener(type, ({ detail }) => told.push(`${type} ${detail.record.moves.length}`));
    });
    await set(page, { options: { restore: record } });
    await button(page, 'Show my cards').click();
    await placeADay(page, 1);
    await page.locator('gringo-game').evaluate((game) => game.rematch());
    expect(await page.evaluate(() => told)).toEqual(['gringo-start 0', 'gringo-save 1', 'gringo-start 0']);
    expect((await recordOf(page)).meta).toEqual(record.meta);
  });

  test.each([
    ['players="9"', 'players must be a number from 2 to 7'],
    ['players="many" names="Ann"', 'players must be a number from 2 to 7'],
    ['players="100000000" names="Ann"', 'players must be a number from 2 to 7'],
    ['people="5"', 'people must be a whole number from 0 to 4'],
    ['bots="toString"', 'bots must be easy, normal or hard, not "toString".'],
    ['penalty="rose"', 'penalty'],
    ['players="2" names="a,b,c"', 'names has 3 names, but there are 2 players.'],
  ])('%s is refused by its cause, and can be put right', async (attributes, cause) => {
    const page = await openGame(attributes, { expectedErrors: /GringoError/ });
    expect(await page.getByRole('alert').textContent()).toContain(cause);
    await page.locator('gringo-game').evaluate((game) => {
      for (const name of game.getAttributeNames()) game.removeAttribute(name);
    });
    expect([await part(page, 'seat').count(), await page.getByRole('alert').count()]).toEqual([4, 0]);
  });
});

describe('storage-key', () => {
  test('keeps the game through a reload, also when a script sets the options late', async () => {
    const page = await openGame('storage-key="game"');
    await set(page, { options: { players: 3 } });
    await placeADay(page, 3);
    const record = await recordOf(page);
    await page.reload();
    await set(page, { options: { players: 3 } });
    expect([await recordOf(page), await moveCount(page)]).toEqual([record, 3]);
  });

  test("keeps a game from before the page's settings changed, and then deals the new kind", async () => {
    const page = await openGame('players="3" storage-key="game"');
    await placeADay(page, 3);
    await page.locator('main').evaluate((main) => {
      main.innerHTML = '<gringo-game players="5" storage-key="game"></gringo-game>';
    });
    expect([await part(page, 'seat').count(), await moveCount(page)]).toEqual([3, 3]);
    await page.locator('gringo-game').evaluate((game) => game.rematch());
    expect(await part(page, 'seat').count()).toBe(5);
  });

  test('gives the game to the tab that opened it last, until the other takes it back', async () => {
    const first = await openGame('storage-key="game"');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await first.getByText('This game is now open in another tab.').waitFor();
    expect(await moveNames(first)).toEqual([]);
    await placeADay(second);
    await button(first, 'Play here').click();
    expect(await moveCount(first)).toBe(4);
    await button(second, 'Play here').waitFor();
  });

  test('sets aside a text that is no game', async () => {
    const page = await openGame('');
    await page.evaluate(() => localStorage.setItem('game', '{"version":99}'));
    await set(page, { storageKey: 'game' });
    const [, key] = /“(.*)”/.exec(await page.getByRole('alert').textContent());
    expect(await page.evaluate((spare) => localStorage.getItem(spare), key)).toBe('{"version":99}');
  });

  test('says at once that storage is full, and plays on', async () => {
    const page = await openGame('');
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.evaluate(() => addEventListener('gringo-save', ({ detail }) => Object.assign(window, detail)));
    await set(page, { storageKey: 'game' });
    expect(await page.getByRole('alert').textContent()).toContain('not keeping the game');
    await placeADay(page);
    expect(await page.evaluate(() => notKept)).toBe(true);
  });

  test('keeps two games on one page apart', async () => {
    const games = ['a', 'b'].map((key) => `<gringo-game pace="0" storage-key="${key}"></gringo-game>`);
    const page = await openPage(games.join(''));
    await placeADay(page);
    await page.reload();
    expect(await part(page, 'board').evaluateAll((all) => all.map(({ dataset }) => dataset.moves))).toEqual([
      '4',
      '0',
    ]);
    await expectAccessible(page);
  });
});

describe('a framework', () => {
  test('that moves the element keeps its table', async () => {
    const page = await openGame('');
    await placeADay(page);
    const isSameTable = await page.locator('gringo-game').evaluate(async (game) => {
      const { table } = game;
      document.body.append(game);
      await new Promise((done) => setTimeout(done));
      return game.table === table;
    });
    expect(isSameTable).toBe(true);
    await button(page, 'Bid 4.').click();
    expect(await moveCount(page)).toBe(5);
  });

  test('that removes it leaves no timer running, and gets the game back with it', async () => {
    const page = await openPage('');
    await stopTime(page);
    await page.evaluate(() => {
      const { setTimeout: start } = window;
      window.fired = 0;
      window.setTimeout = (run, ms) => start(() => run(fired++), ms);
      window.game = Object.assign(document.createElement('gringo-game'), {
        people: 0,
        options: { turnTimeout: 9000 },
      });
      document.body.append(game);
    });
    await page.clock.runFor(5);
    const moves = await page.evaluate(async () => {
      game.remove();
      await null;
      window.fired = 0;
      return game.table.save().moves;
    });
    await page.clock.runFor(60_000);
    expect(await page.evaluate(() => fired)).toBe(0);
    expect(moves).not.toEqual([]);
    await page.evaluate(() => document.body.append(game));
    expect((await recordOf(page)).moves).toEqual(moves);
    await page.clock.runFor(5);
    expect((await recordOf(page)).moves.length).toBeGreaterThan(moves.length);
  });
});
