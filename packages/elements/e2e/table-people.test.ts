import { describe, expect, test } from 'vitest';
import { randomGame } from '../test/games.js';
import { openPage } from './browser.js';
import { button, deal, openTable, part, play } from './seating.js';

const files = { '/face.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="300"/>' };
const OWN = '<img slot="portrait-1" src="/face.svg" alt=""><b slot="badge-1">GM</b>';
const RECORD = `<script type="application/json">${JSON.stringify(randomGame(6).record)}</script>`;

describe.each([
  ['table', `<gringo-table pace="0">${OWN}</gringo-table>`],
  ['game', `<gringo-game players="3" pace="0">${OWN}</gringo-game>`],
  ['replay', `<gringo-replay viewer="0" no-coach>${OWN}${RECORD}</gringo-replay>`],
])('a %s', (name, markup) => {
  async function open(css) {
    const page = await openPage(markup, { files, css });
    if (name === 'table') await deal(page, {});
    return page;
  }

  test("shows the app's picture in place of one animal, and its badge beside that name", async () => {
    const page = await open();
    const seat = part(page, 'seat-1');
    expect(await page.locator('img').boundingBox()).toEqual(
      await seat.locator('[part~=portrait]').boundingBox(),
    );
    const [badge, tag] = [
      await page.locator('b').boundingBox(),
      await seat.locator('[part~=name]').boundingBox(),
    ];
    expect(Math.hypot(badge.x - tag.x - tag.width, badge.y - tag.y)).toBeLessThan(6);
    expect(await page.locator('slot[name^=portrait] > .animal:visible').count()).toBe(2);
  });

  test('lets the page style a seat by its number and its state', async () => {
    const rules = { 'seat-1': 'order: 1', you: 'z-index: 2', 'to-act': 'flex-grow: 3' };
    const css = Object.entries(rules).map(([key, rule]) => `gringo-${name}::part(seat ${key}) { ${rule} }`);
    const page = await open(css.join(''));
    const styles = await part(page, 'seat').evaluateAll((seats) =>
      seats.map((seat) => ['order', 'zIndex', 'flexGrow'].map((key) => getComputedStyle(seat)[key]).join()),
    );
    expect(styles).toEqual(['0,2,3', '1,auto,0', '0,auto,0']);
  });
});

test('a seat is `out` once its player is', async () => {
  const page = await openTable({ moves: 'q2' });
  expect(await part(page, 'out').getAttribute('part')).toBe('seat seat-2 out');
});

describe('gringo-turn', () => {
  async function watchTurns(seating, options) {
    const page = await openTable(options);
    await page.evaluate(() => {
      window.turns = [];
      document.addEventListener('gringo-turn', ({ detail }) => turns.push(detail.seat));
    });
    await deal(page, seating);
    return { page, turns: () => page.evaluate(() => turns) };
  }

  test("fires when the viewer's turn comes on screen, and once for an expedition", async () => {
    const { page, turns } = await watchTurns({}, { timed: true });
    await play(page, 'D D D');
    expect(await turns()).toEqual([0]);
    await page.clock.runFor(3000);
    expect(await turns()).toEqual([0, 0]);
    for (const move of ['b3', 'r0', 'r1']) await play(page, move).then(() => page.clock.runFor(1000));
    expect(await turns()).toEqual([0, 0]);
  });

  test('names each person at a shared device once, and never fires for a spectator', async () => {
    const { page, turns } = await watchTurns({ viewer: [0, 1, 2] });
    await button(page, 'Show my cards').click();
    await button(page, 'Place a Day.').click();
    await deal(page, { viewer: 'spectator' });
    await play(page, 'D D D');
    expect(await turns()).toEqual([0, 1]);
  });
});
