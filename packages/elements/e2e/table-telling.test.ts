import { describe, expect, test } from 'vitest';
import { button, deal, listen, moveCount, moveNames, openTable, part, play, textOf } from './seating.js';

describe('a screen reader', () => {
  test('hears each move once, and the outcome once', async () => {
    const page = await openTable({ timed: true, moves: 'D D D D D D D D D b3 - -' });
    const heard = await listen(page);
    for (const _ of [1, 2, 3]) await part(page, 'move').click();
    await page.clock.runFor(10_000);
    expect(await heard()).toEqual([
      expect.stringMatching(/^You turn over your own card: a Day\..*1 of 3/),
      expect.stringMatching(/^You turn over your own card: a Day\..*2 of 3/),
      expect.stringMatching(/^You turn over your own card: a Day\. You find only Days/),
      'Your turn: place a card.',
    ]);
    expect(await page.locator('[aria-live], [role=status], [role=alert], [role=log]').count()).toBe(1);
  });

  test('hears of a new game', async () => {
    const page = await openTable({ moves: 'q1 q2' });
    const heard = await listen(page);
    await deal(page, {});
    expect(await heard()).toEqual(['A new game begins. Your turn: place a card.']);
  });

  test("hears each of another's Days differently, and never the face of a placed card", async () => {
    const page = await openTable({ viewer: 1, moves: 'D D D D D D D' });
    const heard = await listen(page);
    for (const move of ['N', 'D', 'b9', 'r0', 'r0', 'r0']) await play(page, move);
    expect((await heard())[0]).toBe('You place a card face down.');
    expect(new Set(await heard()).size).toBe(6);
  });
});

describe('a turn clock', () => {
  const game = { turnTimeout: 30_000, announce: true };

  test('never runs behind an outcome, which is still told', async () => {
    const page = await openTable({ timed: true, game, moves: 'D D D b1 - -' });
    await part(page, 'move').click();
    expect(await moveNames(page)).toEqual(['Place a Day.', 'Place a Night.']);
    expect(await textOf(page, 'news')).toBe('You find only Days and now have 1 Toucan.');
  });

  test("never runs behind others' moves", async () => {
    const page = await openTable({ timed: true, game, viewer: 2, moves: 'D D D b1 - -' });
    await play(page, 'r0 D D');
    expect(await moveNames(page)).toEqual(['Place a Day.', 'Place a Night.']);
    expect(await textOf(page, 'news')).toContain('South America finds only Days');
  });

  test('counts a long turn in days or hours, then minutes, then seconds', async () => {
    const page = await openTable({ timed: true, game: { turnTimeout: 72 * 3_600_000 + 1000 } });
    const counts = [await textOf(page, 'countdown')];
    for (const minutes of [48 * 60, 23 * 60, 59]) {
      await page.clock.fastForward(minutes * 60_000);
      counts.push(await textOf(page, 'countdown'));
    }
    expect(counts).toEqual(['3 d', '24 h', '60 min', '61 s']);
  });

  test("takes the snapshot's clockOffset, unless the page gives its own", async () => {
    const page = await openTable({ timed: true, game });
    await page.locator('gringo-table').evaluate((element) => {
      const snapshot = { ...table.seat(0).getSnapshot(), deadline: Date.now() + 30_000, clockOffset: 10_000 };
      element.connection = { ...table.seat(0), getSnapshot: () => snapshot };
    });
    expect(await textOf(page, 'countdown')).toBe('20 s');
    await page.locator('gringo-table').evaluate((element) => element.setAttribute('clock-offset', 0));
    expect(await textOf(page, 'countdown')).toBe('30 s');
  });

  test('names nobody for a blind pick that was open to several, and has lapsed', async () => {
    const page = await openTable({ timed: true, game, viewer: 1, moves: 'N D D b3 r0' });
    await page.clock.runFor(30_000);
    expect(await textOf(page, 'news')).toContain('A card is picked blind, and South America loses a card.');
    expect(await textOf(page, 'log')).not.toMatch(/You (pick|run)/);
    expect(await page.getByRole('img', { name: 'Out of time' }).count()).toBe(0);
  });

  test("counts down by the host's time, and marks the seat that ran out", async () => {
    const page = await openTable({ timed: true, game });
    await page.clock.runFor(4000);
    expect(await textOf(page, 'countdown')).toBe('26 s');
    await page.locator('gringo-table').evaluate((element) => element.setAttribute('clock-offset', 6000));
    expect(await textOf(page, 'countdown')).toBe('20 s');
    await page.clock.runFor(26_000);
    expect(await part(page, 'seat').first().getByRole('img', { name: 'Out of time' }).count()).toBe(1);
    expect(await textOf(page, 'news')).toMatch(/time/);
  });
});

describe('the network', () => {
  /** Puts a wire between the table and the element. `window.isDead = true` makes it lose every message. */
  async function connectRemotely(page) {
    await page.evaluate(async () => {
      const listeners = [new Set(), new Set()];
      const end = (side) => ({
        send: (message) =>
          window.isDead ||
          queueMicrotask(() => [...listeners[1 - side]].map((listener) => listener(message))),
        listen(listener) {
          listeners[side].add(listener);
          return () => listeners[side].delete(listener);
        },
      });
      gringo.headless.serveConnection(table.seat(0), end(0));
      document.querySelector('gringo-table').connection = await gringo.headless.connectRemote(end(1));
    });
  }

  test('shows at once that a move is on its way, then that the connection is lost, and stops the countdown', async () => {
    const page = await openTable({ timed: true, game: { turnTimeout: 100_000 } });
    await connectRemotely(page);
    await page.clock.runFor(400);
    await page.evaluate(() => {
      window.isDead = true;
    });
    await button(page, 'Place a Day.').click();
    expect(await textOf(page, 'notice')).toBe('Sending…');
    expect(await button(page, 'Place a Night.').isDisabled()).toBe(true);
    await page.clock.runFor(1500);
    expect(await textOf(page, 'notice')).toContain('may be lost');
    await page.clock.runFor(30_000);
    expect([await textOf(page, 'notice'), await moveNames(page)]).toEqual(['The connection is lost.', []]);
    const seconds = await textOf(page, 'countdown');
    await page.clock.runFor(5000);
    await page.locator('gringo-table').evaluate((element) => element.requestUpdate());
    expect(await textOf(page, 'countdown')).toBe(seconds);
  });

  test('a refusal is told by its own cause', async () => {
    const page = await openTable();
    await page.locator('gringo-table').evaluate((element) => {
      element.connection = {
        ...table.seat(0),
        send: async () => ({ ok: false, error: { code: 'forbidden' } }),
      };
    });
    await button(page, 'Place a Day.').click();
    expect(await textOf(page, 'notice')).toMatch(/^You have no seat at this table/);
  });

  test('a refusal goes with the next change', async () => {
    const page = await openTable({ viewer: 1, moves: 'N D D b3 r0' });
    await page.evaluate(() => {
      const seat = table.seat(1);
      async function send(...args) {
        await table.seat(2).send({ type: 'discard', index: 0 });
        return seat.send(...args);
      }
      document.querySelector('gringo-table').connection = { ...seat, send };
    });
    await button(page, 'Pick card 1.').click();
    expect(await textOf(page, 'notice')).toBe('Too late: the game has moved on.');
    await play(page, 'D');
    expect(await part(page, 'notice').count()).toBe(0);
  });
});

describe('the outcome', () => {
  const cardsBySeat = (page) =>
    part(page, 'seat').evaluateAll((seats) =>
      seats.map((seat) =>
        ['[part~=card]', '.held i'].map((cards) => seat.querySelectorAll(cards).length).join('+'),
      ),
    );

  test.each([
    ['a success', 'D'],
    ['a Night', 'N'],
  ])('of %s has each card in one place', async (_, bottomCard) => {
    const page = await openTable({ timed: true, moves: `${bottomCard} D D D D D b2 - - r0` });
    await play(page, 'r0');
    expect(await cardsBySeat(page)).toEqual(['2+2', '2+2', '2+2']);
    expect(await part(page, 'hand').locator('[part~=card]').count()).toBe(2);
    await page.clock.runFor(5000);
    expect((await cardsBySeat(page))[0]).toBe('0+4');
  });

  test("of a penalty leaves the others' cards down beside the lost one, until the next round", async () => {
    const page = await openTable({ timed: true, moves: 'D N D D D D b5 - - r0 r0 r1 r1' });
    await play(page, 'x0');
    expect(await cardsBySeat(page)).toEqual(['0+3', '2+2', '2+2']);
    expect(await part(page, 'board').locator('[part~=card]').count()).toBe(5);
    await page.clock.runFor(5000);
    expect(await cardsBySeat(page)).toEqual(['0+3', '0+4', '0+4']);
  });

  test('of a penalty keeps its cause beside the loss', async () => {
    const page = await openTable({ timed: true, moves: 'D N D b3 r0 r1' });
    await play(page, 'x0');
    const said = async () => `${await textOf(page, 'prompt')} ${await textOf(page, 'news')}`;
    expect(await said()).toMatch(/^You meet Europe's Night.* you lose a/);
    await page.clock.runFor(5000);
    expect(await said()).toMatch(/You meet Europe's Night.* you lose a/);
  });

  test("of a traveller's resignation says that the expedition is off", async () => {
    const page = await openTable({ viewer: 1, moves: 'D D D b3 r0' });
    const heard = await listen(page);
    await play(page, 'q0');
    expect(await textOf(page, 'news')).toBe('South America resigns. The expedition is off.');
    expect((await heard()).join()).toContain('The expedition is off.');
  });

  test.each([
    ['D D D b1 - - r0', 2, 'You win!'],
    ['q1 q2', 0, 'You win! Last player left'],
  ])('of the game %s has a banner with %i Toucans', async (moves, toucans, text) => {
    const banner = part(await openTable({ game: { rules: { toucansToWin: 1 } }, moves }), 'victory');
    expect(await banner.locator('[part~=toucan]').count()).toBe(toucans);
    expect((await banner.innerText()).replace(/\s+/g, ' ')).toBe(text);
  });

  test('of losing the last card stays to be read, with a way to skip to the result', async () => {
    const game = { startPosition: [{ days: 0 }], rules: { toucansToWin: 1 } };
    const page = await openTable({ timed: true, game, moves: 'N D D b3 r0' });
    await play(page, 'x0 D D b1 - r1');
    await page.clock.runFor(8000);
    expect(await textOf(page, 'news')).toMatch(/you lose a Night\. You have no cards left/);
    expect(await part(page, 'victory').count()).toBe(0);
    await button(page, 'Skip to the result').click();
    expect(await textOf(page, 'victory')).toBe('Europe wins!');
  });
});

describe('words', () => {
  test('say "you" to the traveller, in both languages, and follow the page\'s language', async () => {
    const page = await openTable({ moves: 'D N D b3 r0 r1' });
    expect(await textOf(page, 'prompt')).toMatch(/^Europe or Asia .* your cards/);
    expect(await textOf(page, 'news')).toMatch(/^You meet Europe's Night/);
    await page.evaluate(() => document.documentElement.setAttribute('lang', 'ru-RU'));
    expect(await textOf(page, 'news')).toMatch(/^Вы встречаете Ночь Европы/);
  });

  test('mark your seat, the bots and a stand-in', async () => {
    const page = await openTable({ game: { announce: true } });
    await page.evaluate(async () => {
      table.setBot(1, gringo.bots.heuristicBot());
      table.setBot(2, gringo.bots.heuristicBot(), { standIn: true });
    });
    await button(page, 'Place a Day.').click();
    await expect.poll(() => page.locator('.tag').allTextContents()).toEqual(['you', 'bot', 'stand-in']);
  });

  test('never call a person a bot, before their stand-in has moved or after they are out', async () => {
    const page = await openTable({ game: { announce: true } });
    await page.evaluate(() => {
      for (const seat of [0, 1]) table.setBot(seat, () => new Promise(() => {}), { standIn: true });
    });
    await expect.poll(() => page.locator('.tag').allTextContents()).toEqual(['you', 'stand-in', 'stand-in']);
    await play(page, 'q1');
    expect(await page.locator('.tag').allTextContents()).toEqual(['you', 'stand-in', 'Resigned']);
  });

  test('in the log have the latest first, for a screen reader too', async () => {
    const page = await openTable({ moves: 'D D' });
    await play(page, 'D b1');
    const lines = await part(page, 'log').getByRole('listitem').allTextContents();
    expect([lines[0], lines.at(-1)]).toEqual(['You bid 1.', 'You place a Day face down.']);
  });

  test("name each legal move's one button by describeMove, in an app's own catalogue too", async () => {
    const page = await openTable();
    await page.locator('gringo-table').evaluate((element) => {
      element.catalogue = gringo.text.themed({ day: 'Rose', night: 'Skull' });
      element.labels = { hand: 'Your flowers' };
    });
    for (const moves of ['', 'D D D', 'D D D b1 - b2', 'D D D b3 r0', 'D D D b3', 'D D N b1 - b3 r2']) {
      await deal(page, { moves });
      const sentences = await page.locator('gringo-table').evaluate(({ connection, catalogue }) => {
        const { view } = connection.getSnapshot();
        return view.legalMoves.map((move) => gringo.text.describeMove(move, view, catalogue));
      });
      expect((await moveNames(page)).sort()).toEqual(sentences.sort());
      expect(sentences).not.toEqual([]);
      expect(await page.locator('.frame').ariaSnapshot()).not.toMatch(/Day|Night|Your hand/);
    }
  });

  test.each(['\u202eabc', '\u2069\u202eabc', 'אבג', '<img src=x>'])(
    'keep the name %j to itself',
    async (name) => {
      const page = await openTable({ game: { players: [{ name }, {}] }, viewer: 1, moves: 'D D b1' });
      const lefts = await part(page, 'news').evaluate((news) => {
        const text = [...news.childNodes].find((node) => node instanceof Text && node.length > 0);
        return [...'bids 1'].map((_, index) => {
          const range = new Range();
          range.setStart(text, text.data.indexOf('bids') + index);
          range.setEnd(text, range.startOffset + 1);
          return range.getBoundingClientRect().left;
        });
      });
      expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
      expect(await page.locator('img').count()).toBe(0);
    },
  );
});

test('gringo-event brings each new event to the page, as the viewer may know it', async () => {
  const page = await openTable({ viewer: 1, moves: 'D D D' });
  await page.evaluate(() => {
    window.details = [];
    document.addEventListener('gringo-event', ({ detail }) => details.push(detail));
  });
  await play(page, 'N N');
  expect(await moveCount(page)).toBe(5);
  expect(await page.evaluate(() => details)).toEqual([
    { type: 'cardPlaced', seat: 0, face: null },
    { type: 'cardPlaced', seat: 1, face: 'night' },
  ]);
});

test.each([[0], ['spectator'], [[0, 2]]])(
  'twin games have identical DOM for the viewer %j',
  async (viewer) => {
    // Europe places another card in the first round, and gives up another in the second.
    const twins = [
      'D D D b1 - - r0 D D D D N D b1 b2 - - r1 x0 D D D',
      'D N D b1 - - r0 D D D D N D b1 b2 - - r1 x1 D D D',
    ];
    const [first, second] = await Promise.all(
      twins.map(async (script, seed) => {
        const page = await openTable({ timed: true, viewer, game: { rules: { penalty: 'skull' }, seed } });
        const pages = [];
        for (const move of script.split(' ')) {
          await play(page, move);
          pages.push(await page.locator('.frame').innerHTML());
          await page.clock.runFor(4000);
        }
        return pages.map((markup) => markup.replaceAll(/<!--.*?-->/g, ''));
      }),
    );
    expect(new Set(first).size).toBe(first.length);
    expect(second).toEqual(first);
  },
);
