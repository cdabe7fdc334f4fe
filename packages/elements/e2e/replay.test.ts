import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { reviewGame } from '@gringo/bots';
import { makeRecord, replay, viewFor } from '@gringo/core';
import { describeAdvice } from '@gringo/core/text';
import { expect, test } from 'vitest';
import { randomGame } from '../test/games.js';
import { expectAccessible, openPage, smallestText } from './browser.js';
import { stopTime } from './seating.js';

const workedAuction = readFileSync(
  new URL('../../core/test/records/worked-auction.json', import.meta.url),
  'utf8',
);
const { record: wholeGame } = randomGame(6);
const placing = (...faces) =>
  makeRecord(
    { players: 3, seed: 1 },
    faces.map((face, seat) => ({ type: 'place', seat, face })),
  );

const inline = (record, attributes = '') =>
  `<gringo-replay ${attributes}><script type="application/json">${JSON.stringify(record)}</script></gringo-replay>`;
const button = (page, name) => page.getByRole('button', { name, exact: true });
const news = (page) => page.locator('gringo-replay .news[role=status]').innerText();
const read = (page, name) => page.locator('gringo-replay').evaluate((replay, name) => replay[name], name);
const set = (page, properties) =>
  page.locator('gringo-replay').evaluate((replay, given) => void Object.assign(replay, given), properties);
const markup = (page) =>
  page
    .locator('gringo-replay, gringo-table')
    .evaluateAll((all) => all.map(({ shadowRoot }) => shadowRoot.innerHTML.replaceAll(/<!--.*?-->/g, '')));

async function listen(page, type) {
  await page.evaluate((type) => {
    window[type] = [];
    document.addEventListener(type, ({ detail }) => window[type].push(detail.message ?? detail));
  }, type);
  return () => page.evaluate((type) => window[type], type);
}

test('it opens its src at a move as a viewer, and tells only of the steps that the person takes', async () => {
  const page = await openPage(
    '<gringo-replay src="/game.json" move="6" viewer="1" no-coach></gringo-replay>',
    {
      files: { '/game.json': workedAuction },
    },
  );
  const [steps, events] = [await listen(page, 'gringo-step'), await listen(page, 'gringo-event')];
  await button(page, 'Next move').click();
  expect(await news(page)).toBe('Move 7 of 14. South America bids 2.');
  await page.getByLabel('Seen by').selectOption('Asia');
  await set(page, { move: 9999, viewer: 'spectator' });
  expect(await page.locator('[part~=board]').getAttribute('data-phase')).toBe('expedition');
  expect(await read(page, 'move')).toBe(14);
  expect(await steps()).toEqual([
    { move: 7, viewer: 1 },
    { move: 7, viewer: 2 },
  ]);
  expect(await events()).toEqual([{ type: 'bidMade', seat: 0, amount: 2 }]);
  expect(await page.locator('[part~=move], [part~=coach]').count()).toBe(0);
});

test("arrow keys step without scrolling the page, and outside the replay they are the page's", async () => {
  const page = await openPage(`<button>Outside</button>${inline(wholeGame, 'no-coach')}`, {
    css: 'main { width: 900px; padding: 0 2000px 3000px 0 }',
  });
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
  await page.locator('[part~=board]').click();
  const reached = [];
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'End', 'ArrowRight', 'ArrowLeft', 'Home']) {
    await page.keyboard.press(key);
    reached.push(await read(page, 'move'));
  }
  const last = wholeGame.moves.length;
  expect(reached).toEqual([1, 2, 1, last, last, last - 1, 0]);
  await page.getByRole('slider').press('ArrowRight');
  await button(page, 'Next move').press('ArrowRight');
  expect([await read(page, 'move'), await page.evaluate(() => [scrollX, scrollY])]).toEqual([2, [0, 0]]);

  await button(page, 'Outside').press('ArrowRight');
  await expect.poll(() => page.evaluate(() => scrollX)).toBeGreaterThan(0);
  expect(await read(page, 'move')).toBe(2);
});

test('it tells of time-outs, stand-ins and resignations, even one before the first move', async () => {
  const moves = placing('day', 'night').moves;
  const resignations = [
    { seat: 3, at: 0 },
    { seat: 2, at: 2 },
  ];
  const record = {
    ...makeRecord({ players: 4, seed: 1 }, moves, resignations),
    timeouts: [0],
    standIns: [1],
  };
  const page = await openPage(inline(record, 'no-coach'));
  expect(await news(page)).toMatch(/Africa resigns/);
  await button(page, 'Next move').click();
  expect(await news(page)).toMatch(/^Move 1 of 2\. .*time.* places a card/i);
  await button(page, 'Next move').click();
  expect(await news(page)).toMatch(/bot.* places a card.*Asia resigns/);
});

test('twin games that differ in cards which the viewer cannot see have the same DOM, coach and all', async () => {
  const twins = [];
  for (const record of [
    placing('day', 'day', 'night'),
    placing('day', 'night', 'day'),
    placing('night', 'day', 'night'),
  ]) {
    const page = await openPage(inline(record, 'move="3" viewer="0" pace="0"'));
    await page.locator('[part~=graph]').waitFor();
    twins.push(await markup(page));
  }
  expect(twins[1]).toEqual(twins[0]);
  expect(twins[2]).not.toEqual(twins[0]);
});

test('with hands-warning, a hand of an unfinished game is shown only after a yes, for that seat alone', async () => {
  const page = await openPage(
    inline(placing('night', 'night'), 'move="1" viewer="0" hands-warning no-coach'),
  );
  expect(await page.getByRole('alert').innerText()).toBe(
    'This game is not over. Only South America should see their cards.',
  );
  expect((await markup(page)).join()).not.toMatch(/places a Night/);
  await button(page, 'Show the cards').click();
  expect(await news(page)).toMatch(/places a Night/);

  await page.getByLabel('Seen by').selectOption('Europe');
  await button(page, 'Next move').click();
  expect(await news(page)).toMatch(/Europe places a card/);
  await button(page, 'Cancel').click();
  expect([await read(page, 'viewer'), await page.getByLabel('Seen by').inputValue()]).toEqual([
    'spectator',
    'spectator',
  ]);

  await set(page, { record: wholeGame, viewer: 1 });
  expect(await button(page, 'Show the cards').count()).toBe(0);
});

test.each([
  [{ src: '/missing.json' }, '/missing.json answered with status 404.'],
  [{ record: '{"format":"chess"}' }, 'This is not a game of Gringo'],
  [{ record: { ...wholeGame, moves: wholeGame.moves.slice(1) } }, 'Move 1 (not-your-turn)'],
])(
  'what cannot be opened is refused with its cause, and the next record opens: %#',
  async (properties, cause) => {
    const page = await openPage('<gringo-replay no-coach></gringo-replay>', {
      expectedErrors: /status of 404/,
    });
    const errors = await listen(page, 'gringo-error');
    await set(page, properties);
    expect(await page.getByRole('alert').innerText()).toContain(cause);
    expect(await errors()).toEqual([expect.stringContaining(cause)]);
    await set(page, { record: wholeGame, viewer: 9 });
    expect(await page.locator('.notice').innerText()).toMatch(/^There is no seat 9/);
  },
);

test('a record that a listener gives in place of a broken one is drawn', async () => {
  const page = await openPage('<gringo-replay no-coach></gringo-replay>');
  await page.locator('gringo-replay').evaluate((replay, record) => {
    replay.addEventListener('gringo-error', () => Object.assign(replay, { record }));
    replay.record = 'broken';
  }, wholeGame);
  expect(await news(page)).toMatch(/^Move 0 of/);
});

test("the graph and the marks are the coach's review, and a mark leads to its move", async () => {
  const { choices } = await reviewGame(wholeGame, 0, { seed: 1 });
  const worst = choices.reduce((a, b) => (b.loss > a.loss ? b : a));
  const page = await openPage(inline(wholeGame, 'viewer="0"'));
  const graph = await page.locator('[part~=graph]').getAttribute('aria-label');
  for (const { at, win } of choices) expect(graph).toContain(`Move ${at + 1}: ${Math.round(100 * win)}%`);
  const first = page.locator('[part~=costly]').first();
  expect(await first.innerText()).toContain(`−${Math.round(100 * worst.loss)}%`);
  await first.click();
  expect(await read(page, 'move')).toBe(worst.at);
  const view = viewFor(replay(wholeGame, worst.at).state, 0);
  const note = await page.locator('[part~=note]').innerText();
  expect(note).toContain(`Better (${Math.round(100 * (worst.win + worst.loss))}%)`);
  for (const move of [worst.played, worst.best])
    expect(note).toContain(describeAdvice(worst.analysis, move, view));
});

test.each(['en', 'ru'])(
  "on a phone in %s, a costly choice shows its reasons, the board and each stack's risk",
  async (lang) => {
    const { moves } = placing('night', 'day', 'day');
    const blunder = makeRecord({ players: 3, seed: 1 }, [...moves, { type: 'bid', seat: 0, amount: 3 }]);
    const page = await openPage(inline(blunder, 'viewer="0" move="4"'), {
      lang,
      viewport: { width: 360, height: 640 },
    });
    await page.locator('[part~=costly]').first().click();
    const note = page.locator('[part~=note]');
    expect(await note.innerText()).toMatch(
      lang === 'en' ? 'on top of your own Night' : 'Ночь в своей же стопке',
    );
    const { analysis } = (await reviewGame(blunder, 0, { seed: 1 })).choices[1];
    expect(await page.locator('[part~=risk]').allInnerTexts()).toEqual(
      analysis.nightRisk.slice(1).map((risk) => `${Math.round(100 * risk)}%`),
    );
    for (const part of [page.locator('[part~=board]'), note]) {
      const { y, height } = await part.boundingBox();
      expect([y >= 0, y + height <= 640.5]).toEqual([true, true]);
    }
  },
);

test('the page can step while the coach works, and the work ends when the replay is removed', async () => {
  const page = await openPage(inline(wholeGame));
  const { steps, updatesOnceRemoved } = await page.locator('gringo-replay').evaluate(async (replay) => {
    const nextTask = () => new Promise((resolve) => setTimeout(resolve));
    const progress = () => replay.shadowRoot.querySelector('progress')?.value;
    replay.viewer = 0;
    await replay.updateComplete;
    let steps = 0;
    for (; progress() < 0.5; await nextTask()) replay.move = ++steps;
    replay.remove();
    await replay.updateComplete;
    let updatesOnceRemoved = 0;
    replay.addController({ hostUpdated: () => updatesOnceRemoved++ });

    // A second replay does a whole review, which is longer than what the first had left.
    const other = Object.assign(replay.cloneNode(true), { viewer: 0 });
    document.body.append(other);
    while (!other.shadowRoot.querySelector('[part~=graph]')) await nextTask();
    other.replaceWith(replay);
    return { steps, updatesOnceRemoved };
  });
  expect(steps).toBeGreaterThan(1);
  expect(updatesOnceRemoved).toBe(0);
  await page.locator('[part~=graph]').waitFor();
});

test.each([
  ['en', 'light', 1280],
  ['ru', 'dark', 320],
])(
  'in %s and %s at %i px, axe finds nothing and no text is under 12 px',
  async (lang, colorScheme, width) => {
    const page = await openPage(inline(wholeGame, 'viewer="0" move="12"'), {
      lang,
      colorScheme,
      viewport: { width, height: 640 },
    });
    await page.locator('[part~=graph]').waitFor();
    await expectAccessible(page);
    expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
  },
);

test('two replays leave each other alone, a chart follows one, and a moved one keeps its place', async () => {
  const page = await openPage(
    `${inline(JSON.parse(workedAuction), 'id="a" move="6" no-coach compact')}${inline(wholeGame, 'id="b" no-coach compact')}
    <gringo-chart for="a"></gringo-chart><dialog></dialog>`,
  );
  await page.evaluate(() => {
    const dialog = document.querySelector('dialog');
    dialog.append(document.querySelector('#a'));
    dialog.showModal();
  });
  await page.locator('#a').getByRole('button', { name: 'Next move' }).click();
  expect((await page.locator('#a').boundingBox()).width).toBeGreaterThan(320);
  expect(
    await page.locator('gringo-replay').evaluateAll((all) => all.map(({ id, move }) => id + move)),
  ).toEqual(['b0', 'a7']);
  expect(await page.locator('.state.active').getAttribute('data-state')).toBe('auction');
});

test('notes are text that goes with its position, and wrong ones are explained', async () => {
  const notes = JSON.stringify({ 0: '<i>Start</i>', 2: 'Two are down. '.repeat(20) });
  const page = await openPage(inline(placing('day', 'day', 'day'), `no-coach notes='${notes}'`));
  const [note, viewers] = ['caption', 'viewers'].map((name) => page.locator(`[part~=${name}]`));
  const seen = [];
  for (const move of [0, 1, 2]) {
    await set(page, { move });
    seen.push([(await note.textContent()).slice(0, 12), (await viewers.boundingBox()).y]);
  }
  expect(seen).toEqual(['<i>Start</i>', '', 'Two are down'].map((text) => [text, seen[0][1]]));
  await expectAccessible(page);
  await set(page, { notes: { 4: 'Late' } });
  expect(await page.getByRole('alert').textContent()).toContain('positions are 0 to 3');
  await page.locator('gringo-replay').evaluate((replay) => replay.setAttribute('notes', '{0:'));
  expect(await page.getByRole('alert').textContent()).toContain('notes must be texts');
});

test('Play leaves time to read, stops at the end or at a step by hand, and starts over', async () => {
  const page = await openPage(inline(placing('day', 'day', 'day'), 'no-coach'));
  await stopTime(page);
  await set(page, { notes: { 1: 'A hundred letters or so. '.repeat(4) } });
  const steps = await listen(page, 'gringo-step');
  const moveAfter = async (ms) => {
    await page.clock.runFor(ms);
    return read(page, 'move');
  };
  await button(page, 'Play').click();
  expect([await moveAfter(1300), await moveAfter(4000), await moveAfter(60_000)]).toEqual([1, 1, 3]);
  expect((await steps()).map(({ move }) => move)).toEqual([1, 2, 3]);

  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  expect(await moveAfter(60_000)).toBe(0);
  await button(page, 'Play').click();
  await button(page, 'Next move').click();
  expect(await moveAfter(60_000)).toBe(1);
  await button(page, 'Play').click();
  await set(page, { record: wholeGame });
  expect(await moveAfter(60_000)).toBe(1);
});

test('a src without end is read only to the limit, and one that is cut short is named', async () => {
  const megabyte = Buffer.alloc(2 ** 20, ' ');
  let sent = 0;
  function* endless() {
    for (; sent < 400; sent++) yield megabyte;
  }
  const page = await openPage('<gringo-replay no-coach></gringo-replay>', {
    expectedErrors: /net::ERR/,
    files: {
      '/endless.json': (response) => Readable.from(endless(), { objectMode: false }).pipe(response),
      '/cut.json': (response) => response.write('{"format":', () => response.destroy()),
    },
  });
  await set(page, { src: '/endless.json' });
  expect(await page.getByRole('alert').innerText()).toMatch(/endless.json.*over 4 MB/);
  expect(sent).toBeLessThan(60);
  await set(page, { src: '/cut.json' });
  expect(await page.getByRole('alert').innerText()).toContain('/cut.json could not be fetched.');
});
