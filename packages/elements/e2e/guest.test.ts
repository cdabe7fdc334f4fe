import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { randomGame } from '../test/games.js';
import { expectAccessible, openPage } from './browser.js';
import { elementsScript, ROOT } from './bundles.js';
import { button, moveCount, openTable, part, play, textOf } from './seating.js';

const RECORD = `<script type="application/json">${JSON.stringify(randomGame(6).record)}</script>`;
const REPLAY = `<gringo-replay no-coach pace="0">${RECORD}</gringo-replay>`;
const ALL = `<gringo-game pace="0" seed="1"></gringo-game>${REPLAY}<gringo-chart></gringo-chart>`;
const [LIGHT, DARK] = ['rgb(246, 239, 225)', 'rgb(18, 24, 27)'];

const styleOf = (locator, name) =>
  locator.first().evaluate((element, property) => getComputedStyle(element)[property], name);

describe('keys', () => {
  async function scrollAway(page) {
    await page.evaluate(() => scrollTo(0, 2000));
  }
  const scrolled = (page) => page.evaluate(() => scrollY);
  const css = 'main { height: 9000px }';

  test.each([
    ['click', ' '],
    ['click', 'ArrowDown'],
    ['focus', ' '],
    ['focus', 'ArrowDown'],
  ])('after a %s on a card, %j scrolls a page whose table is out of sight', async (way, key) => {
    const page = await openTable({ css });
    await button(page, 'Place a Day.')[way]();
    if (way === 'click') await play(page, 'D D');
    const before = await moveCount(page);
    await scrollAway(page);
    await page.keyboard.press(key);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(2000);
    for (const other of ['ArrowRight', 'Enter']) await page.keyboard.press(other);
    expect([await moveCount(page), (await scrolled(page)) > 2000]).toEqual([before, true]);
  });

  test('an arrow scrolls a page whose replay is out of sight', async () => {
    const page = await openPage(REPLAY, { css });
    await page.locator('[part~=stepper] button').last().click();
    const before = await moveCount(page);
    await scrollAway(page);
    await page.keyboard.press('ArrowDown');
    await expect.poll(() => scrolled(page)).toBeGreaterThan(2000);
    expect(await moveCount(page)).toBe(before);
  });

  async function heardByDeck(page, keys) {
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ['keydown', 'keypress', 'keyup'])
        document[`on${type}`] = ({ key }) => void heard.push(key);
    });
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => [...new Set(heard)]);
  }

  test('that a table uses do not reach a deck of slides, and others do', async () => {
    const page = await openTable();
    await button(page, 'Place a Day.').focus();
    expect(await heardByDeck(page, ['ArrowRight', ' ', 'Escape', 'PageDown'])).toEqual([
      'Escape',
      'PageDown',
    ]);
    expect(await textOf(page, 'news')).toBe('You place a Night face down.');
  });

  test('that a replay uses do not reach it either', async () => {
    const page = await openPage(REPLAY);
    await button(page, 'Next move').focus();
    expect(await heardByDeck(page, ['ArrowRight', ' ', 'Escape'])).toEqual(['Escape']);
    await page.getByRole('slider').focus();
    expect(await heardByDeck(page, ['ArrowRight'])).toEqual([]);
    expect(await moveCount(page)).toBe(3);
  });

  test("in the page's own slotted content are the page's", async () => {
    const page = await openTable({ content: '<input slot="tools" aria-label="Chat">' });
    await page.getByRole('textbox').focus();
    expect(await heardByDeck(page, ['ArrowRight', ' '])).toEqual(['ArrowRight', ' ']);
  });
});

describe('a translator', () => {
  /** Swaps every text node for a `<font>` in capitals, in each of the two ways that the DOM has. */
  const translate = (page) =>
    page.locator('gringo-table, gringo-replay').evaluateAll((elements) => {
      for (const { shadowRoot } of elements) {
        const texts = [...shadowRoot.querySelectorAll(':not(font, style)')]
          .flatMap(({ childNodes }) => [...childNodes])
          .filter((node) => node instanceof Text);
        for (const [index, text] of texts.entries()) {
          const font = Object.assign(document.createElement('font'), {
            textContent: text.data.toUpperCase(),
          });
          if (index % 2) text.replaceWith(font);
          else text.before(font) ?? text.remove();
        }
      }
    });
  const allText = (page) => page.locator('.frame').first().textContent();

  test('leaves a table on the present turn, and its work is kept where nothing has changed', async () => {
    const [plain, page] = [await openTable(), await openTable()];
    for (const move of 'D D N b1 b2 - - r1 r2 x0 D'.split(' ')) {
      await translate(page);
      for (const each of [plain, page]) await play(each, move);
      expect((await allText(page)).toUpperCase()).toBe((await allText(plain)).toUpperCase());
    }
    expect(await textOf(page, 'name')).toBe('SOUTH AMERICA');
  });

  test('leaves a replay on the present move', async () => {
    const page = await openPage(REPLAY);
    await translate(page);
    await page.getByRole('slider').press('ArrowRight');
    expect(await textOf(page, 'news')).toMatch(/^Move 1 of \d+\. South America places/);
  });
});

test('moved into another document and back, each element looks the same, and the game goes on', async () => {
  const page = await openPage(
    `<iframe src="/frame" width="1280" height="800"></iframe><div id="all">${ALL}</div>`,
    {
      files: { '/frame': '<!doctype html><body>' },
      css: 'iframe { border: 0 }',
    },
  );
  const looks = (place) =>
    Promise.all([
      styleOf(place.locator('gringo-game [part~=felt]'), 'backgroundImage'),
      styleOf(place.locator('gringo-replay [part~=felt]'), 'backgroundImage'),
      styleOf(place.locator('gringo-chart svg'), 'textAnchor'),
    ]);
  const atHome = await looks(page);
  await page.evaluate(() => {
    window.all = document.getElementById('all');
    frames[0].document.body.append(all);
    // This one has never been in the document that defined it.
    frames[0].document.body.append(document.createElement('gringo-table'));
  });
  const frame = page.frameLocator('iframe');
  expect(await looks(frame)).toEqual(atHome);
  await button(frame, 'Place a Day.').click();
  await expect.poll(() => moveCount(frame)).toBe(4);
  await page.evaluate(() => document.body.append(all));
  expect([await looks(page), await moveCount(page)]).toEqual([atHome, 4]);
});

test.each(['', 'scale: 0.5', 'zoom: 0.5'])('a card flies from the hand under %j', async (style) => {
  const page = await openTable({ timed: true, reducedMotion: 'no-preference', css: `main { ${style} }` });
  const miss = await page.locator('gringo-table').evaluate(async (element) => {
    await element.connection.send({ type: 'place', face: 'day' });
    await element.updateComplete;
    const [card, hand] = ['.slot', '.hand'].map((selector) => element.shadowRoot.querySelector(selector));
    const [flight] = card.getAnimations();
    flight.pause();
    flight.currentTime = 0;
    const [from, to] = [card, hand].map((each) => each.getBoundingClientRect());
    return (
      Math.hypot(from.left + from.right - to.left - to.right, from.top + from.bottom - to.top - to.bottom) / 2
    );
  });
  expect(miss).toBeLessThan(2);
});

test("the manual's policy for Trusted Types lets a page have a Lit of its own", async () => {
  const policy = /`(require-trusted-types-for .*?)`/.exec(
    readFileSync(join(ROOT, 'docs/elements.md'), 'utf8'),
  )[1];
  const page = await openPage(`<script src="/own-lit.js"></script><script src="/gringo.js"></script>${ALL}`, {
    script: false,
    policy,
    files: { '/own-lit.js': "trustedTypes.createPolicy('lit-html', { createHTML: (text) => text })" },
  });
  await button(page, 'Place a Day.').click();
  await expect.poll(() => moveCount(page)).toBe(4);
});

test.each(['<gringo-game></gringo-game>', REPLAY])(
  'broken into pages or columns, a board stays in its place',
  async (tag) => {
    const css = 'main { columns: 2; column-fill: auto; height: 900px } p { height: 700px }';
    const page = await openPage(`<p></p>${tag}`, { css });
    for (const media of ['screen', 'print']) {
      await page.emulateMedia({ media });
      const [toolbar, board] = await Promise.all(
        ['toolbar', 'board'].map((name) => part(page, name).boundingBox()),
      );
      expect([board.x, board.y]).toEqual([toolbar.x, toolbar.y + toolbar.height]);
    }
  },
);

describe('the colour scheme', () => {
  const backgrounds = (page) =>
    Promise.all(
      ['gringo-game', 'gringo-replay', 'gringo-table'].map((tag) =>
        styleOf(page.locator(tag), 'backgroundColor'),
      ),
    );
  const UNNAMED = ':root { color-scheme: normal }';

  test.each([
    ['dark', ':root { color-scheme: only light }', '', LIGHT],
    ['light', 'main { color-scheme: dark }', '', DARK],
    ['dark', UNNAMED, '<meta name="color-scheme" content="only light">', LIGHT],
    ['dark', UNNAMED, '', DARK],
    ['light', UNNAMED, '', LIGHT],
  ])('on a %s system follows %s %s', async (colorScheme, css, head, colour) => {
    const page = await openPage(ALL, { colorScheme, css, head });
    expect(await backgrounds(page)).toEqual([colour, colour, colour]);
  });

  test("follows a page's own switch, unless the element names a theme", async () => {
    const page = await openPage(ALL, { css: `${UNNAMED} :root.night { color-scheme: dark }` });
    await page.evaluate(() => document.documentElement.classList.add('night'));
    expect(await backgrounds(page)).toEqual([DARK, DARK, DARK]);
    await page.locator('gringo-game').evaluate((game) => game.setAttribute('theme', 'light'));
    expect((await backgrounds(page))[0]).toBe(LIGHT);
  });

  test.each([
    ['', LIGHT],
    ['dark', DARK],
  ])('is readable with no light-dark(), under the theme %j', async (theme, colour) => {
    const files = { '/gringo.js': elementsScript.replaceAll('light-dark(', 'unknown(') };
    const page = await openPage(`<gringo-game pace="0" theme="${theme}"></gringo-game>`, {
      files,
      colorScheme: 'dark',
    });
    expect(await styleOf(page.locator('gringo-game'), 'backgroundColor')).toBe(colour);
    await expectAccessible(page);
  });
});

test("slotted text keeps a right-to-left page's direction, and the seats their order", async () => {
  const page = await openTable({ content: '<p slot="notice">שלום!</p>', css: 'main { direction: rtl }' });
  expect(await styleOf(page.locator('[slot]'), 'direction')).toBe('rtl');
  expect(await styleOf(part(page, 'seat'), 'direction')).toBe('ltr');
});

test("a page's text styles do not leak in, and its hiding does", async () => {
  const leaks = `letter-spacing: 5px; word-spacing: 9px; -webkit-text-fill-color: red; -webkit-text-stroke: 1px red;
    text-shadow: 1px 1px red; text-transform: uppercase; font-style: italic; word-break: break-all; cursor: wait;
    white-space: pre; text-emphasis: dot; stroke: red; text-align: right; font-variant: small-caps`;
  const [plain, page] = [await openPage(ALL), await openPage(ALL, { css: `main { ${leaks} }` })];
  const styles = (each) =>
    each.locator('[part~=prompt], [part~=news], summary, .animal').evaluateAll((elements) =>
      elements.map((element) => {
        const style = getComputedStyle(element);
        return Object.fromEntries([...style].map((name) => [name, style.getPropertyValue(name)]));
      }),
    );
  expect(await styles(page)).toEqual(await styles(plain));
  await page.locator('main').evaluate(({ style }) => style.setProperty('visibility', 'hidden'));
  expect(await part(page, 'prompt').isVisible()).toBe(false);
});

test("a design system's own custom properties reach what it puts in a slot", async () => {
  const names = ['--card', '--portrait', '--x', '--unit'];
  const css = `:root { ${names.map((name) => `${name}: red;`).join('')} }`;
  const page = await openTable({ css, content: '<p slot="notice">Hello</p><b slot="badge-0">GM</b>' });
  const values = await page
    .locator('[slot]')
    .evaluateAll(
      (all, wanted) =>
        all.flatMap((each) => wanted.map((name) => getComputedStyle(each).getPropertyValue(name))),
      names,
    );
  expect(values).toEqual(Array(8).fill('red'));
});
