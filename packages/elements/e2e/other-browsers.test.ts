// Each phase leaves a picture in `screenshots/`, for a person to look at.
import { mkdirSync, writeFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { randomGame } from '../test/games.js';
import { layoutFaultsOf } from './layout-faults.js';
import { makeMoves } from './moves.js';
import { OTHER_BROWSERS } from './other-browsers.js';
import { servePage } from './pages.js';

const SCREENSHOTS = new URL('screenshots/', import.meta.url);
mkdirSync(SCREENSHOTS, { recursive: true });

const SIZES = { phone: [360, 640], laptop: [1280, 800] };
const ROUND = 'D D D D D';

/** What each phase of a game of five is reached by, the part that shows it, and who looks. */
const PHASES = {
  placement: [ROUND, '[data-phase=placement]'],
  auction: [`${ROUND} D b1 b2 - -`, '[data-phase=auction]'],
  expedition: [`${ROUND} b5 r0 r1`, '[data-phase=expedition]'],
  penalty: ['D N D D D D b6 r1', '[data-phase=penalty]'],
  outcome: ['D N D D D b5 r0 r1 x0', '.lost'],
  'hand-over': ['D', '.centre button', [0, 1]],
  victory: [`${ROUND} b1 - - - - r0 ${ROUND} b1 - - - - r0`, '[part~=victory]'],
  'last-player': ['q1 q2 q3 q4', '[part~=victory]'],
};

/** Runs first in each page. WebKit's driver gives no console, and neither driver looks into shadow roots. */
function probe() {
  window.problems = [];
  console.error = (error) => problems.push(String(error));
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, (event) =>
      problems.push(`${type}: ${event.message ?? event.reason ?? event.sample}`),
    );
  const rootsIn = (root) => [
    root,
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? rootsIn(shadowRoot) : [])),
  ];
  window.all = (selector) => rootsIn(document).flatMap((root) => [...root.querySelectorAll(selector)]);
}

describe.each(Object.keys(OTHER_BROWSERS))('%s', (name) => {
  let browser;
  beforeAll(async () => {
    browser = await OTHER_BROWSERS[name]();
  });
  afterAll(() => browser?.close());
  afterEach(async () => expect(await inPage((page) => page.problems)).toEqual([]));

  /** Calls a function in the browser, with the page's window and these values. */
  const inPage = (run, ...values) =>
    browser.evaluate(`(${run})(frames[0] ?? window, ...${JSON.stringify(values)})`);
  const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 30 });
  const count = (selector) => inPage((page, wanted) => page.all(wanted).length, selector);
  const shows = (selector) => until(async () => expect(await count(selector), selector).toBeGreaterThan(0));
  const moveCount = () => inPage((page) => Number(page.all('[part~=board]')[0].dataset.moves));

  function serveWithProbe(content, options) {
    const files = {
      '/probe.js': `(${probe})(); ${makeMoves}; ${layoutFaultsOf}`,
      '/frame': '<!doctype html><body>',
    };
    return servePage(content, { head: '<script src="/probe.js"></script>', files, ...options });
  }

  /** The page goes in a frame, since a window cannot be made as narrow as a phone. */
  async function open(content, size, options) {
    await browser.goto(`${await serveWithProbe(content, options)}frame`);
    await inPage((_, [width, height]) => {
      const frame = Object.assign(document.createElement('iframe'), { src: '/', width, height });
      Object.assign(frame.style, { position: 'fixed', top: 0, left: 0, border: 0 });
      return new Promise((resolve) =>
        document.body.appendChild(frame).addEventListener('load', () => resolve()),
      );
    }, SIZES[size]);
  }

  async function click(selector) {
    const enabled = `${selector}:not([aria-disabled=true])`;
    await shows(enabled);
    const centre = await inPage((page, wanted) => {
      const { x, y, width, height } = page.all(wanted)[0].getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    }, enabled);
    await browser.click(...centre);
  }

  const finishAnimations = () =>
    inPage((page) => {
      for (const animation of page.all('*').flatMap((element) => element.getAnimations())) animation.cancel();
    });

  async function takePicture(title) {
    for (const _ of [1, 2]) await inPage(() => new Promise(requestAnimationFrame));
    writeFileSync(new URL(`${name}-${title}.png`, SCREENSHOTS), await browser.screenshot());
  }

  describe.each(Object.keys(SIZES))('on a %s', (size) => {
    test('a whole game is played by clicks, and is there after a reload', async () => {
      await open(
        '<gringo-game id="g" players="3" seed="1" pace="0" storage-key="k"></gringo-game><gringo-chart for="g"></gringo-chart>',
        size,
      );
      let clicks = 0;
      for (; await shows('[part~=move], [part~=victory]').then(() => count('[part~=move]')); clicks++) {
        const before = await moveCount();
        await click('[part~=move]');
        await until(async () => expect(await moveCount()).toBeGreaterThan(before));
      }
      const moves = await moveCount();
      expect(clicks).toBeGreaterThan(3);
      await inPage(
        (page) =>
          new Promise((resolve) => {
            page.frameElement.onload = () => resolve();
            page.location.reload();
          }),
      );
      await shows('[part~=victory]');
      await shows('.state.active[data-state=victory]');
      expect(await moveCount()).toBe(moves);
      await inPage((page) => page.all('gringo-chart')[0].scrollIntoView());
      await takePicture(`${size}-chart`);
    });

    test('every phase fits', async () => {
      await open('<gringo-table><b slot="badge-1">GM</b></gringo-table>', size);
      for (const [phase, [script, selector, viewer = 0]] of Object.entries(PHASES)) {
        await inPage(
          async (page, words, who) => {
            const { createTable, sharedDevice } = page.gringo.headless;
            const [element] = page.all('gringo-table');
            page.table = createTable(page.structuredClone({ players: 5, seed: 1, allowResign: true }));
            await page.makeMoves(words.slice(0, -1).join(' '));
            // An outcome waits for the picture, and all else is shown at once.
            element.pace = words.at(-1) === 'x0' ? 100 : 0;
            element.connection = Array.isArray(who) ? sharedDevice(page.table, who) : page.table.seat(who);
            await page.makeMoves(words.at(-1));
          },
          script.split(' '),
          viewer,
        );
        await shows(selector);
        await finishAnimations();
        await takePicture(`${size}-${phase}`);
        expect(await inPage((page) => page.layoutFaultsOf(page.all('gringo-table')[0])), phase).toEqual([]);
      }
      const portrait = await inPage((page) => page.all('.laurels .animal')[0].getBoundingClientRect().width);
      expect(portrait).toBeLessThanOrEqual(112);
      await click('[aria-label="How to play"]');
      await shows('[part~=rules]');
      await takePicture(`${size}-rules`);
    });

    test('a replay is stepped through by clicks and keys', async () => {
      const { record } = randomGame(6);
      await open(
        `<gringo-replay viewer="0" pace="0" theme="dark"><script type="application/json">${JSON.stringify(record)}</script></gringo-replay>`,
        size,
      );
      for (let move = 1; move <= record.moves.length; move++) {
        if (move <= 5) await click('[part~=stepper] input + button');
        else await browser.press('ArrowRight');
        await shows(`[data-moves="${move}"]`);
      }
      await shows('[part~=victory]');
      for (const _ of [1, 2, 3]) await browser.press('ArrowLeft');
      await shows(`[data-moves="${record.moves.length - 3}"]`);
      await shows('[part~=graph]');
      await takePicture(`${size}-replay`);
      expect(await moveCount()).toBe(record.moves.length - 3);
    });
  });

  test("a game follows the page's scheme, keeps its text styles out, and looks the same in another document", async () => {
    await open('<gringo-game pace="0"></gringo-game>', 'laptop', {
      css: ':root { color-scheme: dark; letter-spacing: 5px }',
    });
    await shows('[part~=prompt]');
    const looks = await inPage(async (page) => {
      const [[game], [prompt]] = [page.all('gringo-game'), page.all('[part~=prompt]')];
      const look = () => [getComputedStyle(game).backgroundColor, getComputedStyle(prompt).letterSpacing];
      const atHome = look();
      document.body.style.colorScheme = 'dark';
      document.body.append(game);
      return [atHome, look()];
    });
    expect(looks).toEqual(Array(2).fill(['rgb(18, 24, 27)', 'normal']));
  });

  test('after Back from another page with the same key, the page has the latest game', async () => {
    const url = await serveWithProbe(
      '<gringo-game players="7" seed="1" pace="0" storage-key="k"></gringo-game>',
    );
    async function move() {
      await shows('[part~=move]');
      const before = await moveCount();
      await click('[part~=move]');
      await until(async () => expect(await moveCount()).toBeGreaterThan(before));
      await shows('[part~=move]');
      return moveCount();
    }
    const isAt = (search) =>
      until(async () => expect(await inPage((page) => page.all && page.location.search)).toBe(search));
    await browser.goto(`${url}?first`);
    await move();
    await browser.goto(`${url}?second`);
    const latest = await move();
    await browser.back();
    await isAt('?first');
    await shows(`[data-moves="${latest}"]`);
    const afterBack = await move();
    await browser.goto(`${url}?third`);
    await shows(`[data-moves="${afterBack}"]`);
  });

  test('after a click on a card, Space and Enter make no move, and after an arrow Enter does', async () => {
    await open('<gringo-game pace="0" seed="1"></gringo-game>', 'laptop');
    await click('[part~=move]');
    await shows('[data-moves="4"]');
    for (const key of ['Enter', ' ', 'ArrowRight']) await browser.press(key);
    await shows('[part~=move]:focus');
    expect(await moveCount()).toBe(4);
    await browser.press('Enter');
    await until(async () => expect(await moveCount()).toBeGreaterThan(4));
  });
});
