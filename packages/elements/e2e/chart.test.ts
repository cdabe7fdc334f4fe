import { expect, test } from 'vitest';
import { expectAccessible, openPage, smallestText } from './browser.js';

const lit = (page) => page.locator('.state.active:not(.compound)').getAttribute('data-state');
const caption = (page) => page.locator('[part~=caption]').innerText();

/** Seat 0 has one card, a Night. `window.goOut()` makes the moves by which it meets that Night and goes out. */
function setUpElimination(page, selector) {
  return page.evaluate((selector) => {
    const table = gringo.headless.createTable({ players: 3, startPosition: [{ days: 0 }] });
    for (const element of document.querySelectorAll(selector)) element.connection = table.spectator();
    window.goOut = async () => {
      for (const [seat, face] of ['night', 'day', 'day'].entries())
        await table.seat(seat).send({ type: 'place', face });
      await table.seat(0).send({ type: 'bid', amount: 3 });
      await table.seat(0).send({ type: 'reveal', target: 0 });
      await table.seat(1).send({ type: 'discard', index: 0 });
    };
  }, selector);
}

/** The pairs of words that lie on each other, and the words that stick out of their box or the picture. */
function collisions(page) {
  return page.locator('[part~=picture]').evaluate((picture) => {
    const texts = [...picture.querySelectorAll('text')].map((text) => ({ text, box: text.getBBox() }));
    const meet = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;
    const found = [];
    for (const [index, { text, box }] of texts.entries()) {
      const home = text.closest('g:has(> rect)').querySelector('rect').getBBox();
      if (box.x < home.x - 1 || box.x + box.width > home.x + home.width + 1)
        found.push(`${text.textContent} sticks out`);
      for (const other of texts.slice(index + 1))
        if (meet(box, other.box)) found.push(`${text.textContent} / ${other.text.textContent}`);
      for (const state of picture.querySelectorAll('.state:not(.compound)')) {
        if (!state.contains(text) && meet(box, state.getBBox()))
          found.push(`${text.textContent} / ${state.dataset.state}`);
      }
    }
    return found;
  });
}

test.each([
  ['en', 'light', 'elimination'],
  ['ru', 'dark', 'выбывание'],
])('in %s and %s, 320 px wide, it is whole and readable', async (lang, colorScheme, word) => {
  const page = await openPage('<gringo-chart></gringo-chart>', {
    lang,
    colorScheme,
    viewport: { width: 320, height: 640 },
  });
  expect(await page.locator('[data-state=elimination] > text').textContent()).toBe(word);
  expect(await page.locator('.state.active').count()).toBe(0);
  expect(await collisions(page)).toEqual([]);
  expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
  expect(await page.locator('.scroller').evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  await setUpElimination(page, 'gringo-chart');
  await page.locator('summary').click();
  await expectAccessible(page);
});

test("it follows the page's language, and an app's long nouns stay in their places", async () => {
  const page = await openPage('<gringo-chart></gringo-chart>');
  await page.evaluate(() => {
    document.querySelector('gringo-chart').catalogue = gringo.text.themed({
      night: 'Thunderstorm',
      toucan: 'Gold medallion',
    });
  });
  expect(await page.locator('[part~=picture]').textContent()).not.toMatch(/Night|Toucan/);
  expect(await collisions(page)).toEqual([]);
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'ru-RU'));
  expect(await page.locator('[data-state=auction] > text').textContent()).toBe('торги');
});

test.each([
  ['the same connection', '<gringo-chart></gringo-chart>', 'gringo-table, gringo-chart'],
  ['"for"', '<gringo-chart for="table"></gringo-chart>', 'gringo-table'],
])('with %s it keeps step with a table, so elimination is lit and explained', async (_, chart, selector) => {
  const page = await openPage(`${chart}<gringo-table id="table"></gringo-table>`);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await setUpElimination(page, selector);
  await page.evaluate(() => goOut());
  const seen = [];
  while (seen.at(-1) !== '6 elimination' && seen.length < 60) {
    seen.push(`${await page.locator('[part~=board]').getAttribute('data-moves')} ${await lit(page)}`);
    await page.clock.runFor(400);
  }
  expect([...new Set(seen)]).toEqual([
    '1 placement',
    '2 placement',
    '3 placement',
    '4 ownCards',
    '5 blindPick',
    '6 elimination',
  ]);
  expect(await caption(page)).toMatch(/^elimination: A player with no cards left is out/);

  // The chart's own pause is far from over, so only the table can have moved it on.
  await page.getByRole('button', { name: 'Next round' }).click();
  expect(await lit(page)).toBe('placement');
});

test('with no table, it pauses by itself, and once removed it holds no subscription', async () => {
  const page = await openPage('<gringo-chart pace="0.2"></gringo-chart>');
  await setUpElimination(page, 'gringo-chart');
  await page.evaluate(() => {
    const chart = document.querySelector('gringo-chart');
    const source = chart.connection;
    window.subscribers = 0;
    window.lit = new Set();
    chart.connection = {
      ...source,
      subscribe(listener) {
        const { unsubscribe } = source.subscribe(listener);
        window.subscribers += 1;
        return { unsubscribe: () => unsubscribe(window.subscribers--) };
      },
    };
    chart.addController({
      hostUpdated: () => lit.add(chart.shadowRoot.querySelector('.active:not(.compound)').dataset.state),
    });
    return chart.updateComplete.then(goOut);
  });
  await expect
    .poll(() => page.evaluate(() => [...lit]), { timeout: 30_000 })
    .toEqual(['placement', 'ownCards', 'blindPick', 'elimination']);
  expect(await page.evaluate(() => subscribers)).toBe(1);
  await page.evaluate(() => document.querySelector('gringo-chart').remove());
  expect(await page.evaluate(() => subscribers)).toBe(0);
});

test('a resignation lights its one arrow and the way that it ended', async () => {
  const page = await openPage('<gringo-chart pace="0"></gringo-chart>');
  await page.evaluate(() => {
    window.table = gringo.headless.createTable({ players: 3 });
    document.querySelector('gringo-chart').connection = table.spectator();
  });
  const ending = () => page.locator('.endings .lit').allTextContents();
  await page.evaluate(() => table.resign(2));
  expect(await ending()).toEqual(['otherwise play goes on']);
  expect(await page.locator('.label.lit').allTextContents()).toEqual(['resign']);
  expect(await caption(page)).toMatch(/^resigning:/);
  await page.evaluate(() => table.resign(1));
  expect([await lit(page), await ending()]).toEqual(['victory', ['one player left → victory']]);
});
