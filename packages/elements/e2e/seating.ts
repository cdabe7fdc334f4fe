import { openPage } from './browser.js';
import { makeMoves } from './moves.js';

const stopped = new WeakSet();

/** Stops the page's clock, so that pauses pass only through `page.clock.runFor`. */
export async function stopTime(page) {
  stopped.add(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

export const play = (page, script) => page.evaluate(makeMoves, script);

/**
 * Sets up `window.table`, and shows it. `viewer` is a seat, `'spectator'`, or the seats at a shared device.
 * Unless it is to be `isFresh`, a stopped clock then runs until the first controls take a press.
 */
export async function deal(page, { game, moves = '', viewer = 0, isFresh = false }) {
  await page.evaluate((options) => {
    window.table = gringo.headless.createTable({ players: 3, seed: 1, ...options });
  }, game);
  await play(page, moves);
  await page.evaluate((who) => {
    const own = () => (who === 'spectator' ? table.spectator() : table.seat(who));
    const connection = Array.isArray(who) ? gringo.headless.sharedDevice(table, who) : own();
    document.querySelector('gringo-table').connection = connection;
  }, viewer);
  if (stopped.has(page) && !isFresh) await page.clock.runFor(400);
}

/** A page with one table. With `timed` it has its usual pace and a stopped clock, and otherwise no pauses. */
export async function openTable({
  game,
  moves,
  viewer,
  isFresh,
  timed = false,
  content = '',
  ...options
} = {}) {
  const page = await openPage(`<gringo-table pace="${timed ? 1 : 0}">${content}</gringo-table>`, options);
  if (timed) await stopTime(page);
  await deal(page, { game, moves, viewer, isFresh });
  return page;
}

export const part = (page, name) => page.locator(`[part~=${name}]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const textOf = async (page, name) => (await part(page, name).first().textContent()).trim();
export const moveCount = async (page) => Number(await part(page, 'board').first().getAttribute('data-moves'));
export const moveNames = (page) =>
  part(page, 'move').evaluateAll((moves) => moves.map((move) => move.ariaLabel));

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The name of whatever has the focus, inside the element or out. */
export function focused(page) {
  return page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element === document.body ? 'the page' : (element.ariaLabel ?? element.textContent);
  });
}

/** Starts collecting what a screen reader would be told, and gives a function that reads the list. */
export async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    const { shadowRoot } = document.querySelector('gringo-table');
    const observer = new MutationObserver(() => heard.push(region.textContent));
    const region = shadowRoot.querySelector('[aria-live]');
    observer.observe(region, { childList: true, characterData: true, subtree: true });
  });
  return () => page.evaluate(() => heard);
}
