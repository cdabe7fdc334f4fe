import { makeRecord } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { bid, discard, pass, place, reveal } from '../../core/test/play.js';
import { openPage } from './browser.js';
import { followLesson, playToTheEnd } from './players.js';
import { moveNames, part } from './seating.js';

/**
 * Defines `qaa`, which is English in Greek letters, and starts to collect each Latin word that is drawn or is an
 * accessible name. A label would hide an English word that is put into it, so those are collected too.
 */
function speakPseudoLanguage() {
  window.english = new Set();
  window.pseudo = new Set();
  const hear = (text) => {
    for (const word of text.match(/[a-z]+/gi) ?? []) english.add(word);
    for (const word of text.match(/[α-ϊ]+/g) ?? []) pseudo.add(word);
  };
  const translate = (words, onArgument) => {
    if (typeof words === 'string')
      return words.replace(/[a-z]/gi, (letter) =>
        String.fromCharCode(848 + letter.toLowerCase().charCodeAt(0)),
      );
    if (typeof words === 'function')
      return (...given) => {
        given.forEach(onArgument);
        return translate(words(...given));
      };
    return Object.fromEntries(Object.entries(words).map(([key, each]) => [key, translate(each, onArgument)]));
  };
  Gringo.defineLanguage('qaa', {
    catalogue: translate(gringo.text.en, () => {}),
    labels: translate(Gringo.englishLabels, (given) =>
      hear(typeof given === 'object' ? Object.values(given).join(' ') : `${given}`),
    ),
  });

  const read = (node) => {
    if (node instanceof Text) hear(node.data);
    if (node.localName === 'style') return;
    for (const { name, value } of node.attributes ?? []) {
      if (/^(title|alt|placeholder|aria-(label|valuetext|description|roledescription))$/.test(name))
        hear(value);
    }
    if (node.shadowRoot) watch(node.shadowRoot);
    node.childNodes.forEach(read);
  };
  const watched = new Set();
  const watch = (root) => {
    if (watched.has(root)) return;
    watched.add(root);
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(() => root.isConnected && read(root)).observe(root, everything);
    read(root);
  };
  watch(document.querySelector('#stage'));
}

async function openInPseudoLanguage(markup) {
  const page = await openPage('<div id="stage" lang="qaa"></div>');
  await page.evaluate(speakPseudoLanguage);
  await page.locator('#stage').evaluate((stage, html) => {
    stage.innerHTML = `${html}<gringo-chart for="it"></gringo-chart>`;
  }, markup);
  return page;
}

const heard = (page) => page.evaluate(() => ({ english: [...english], count: pseudo.size }));
async function expectNoEnglish(page) {
  const { english, count } = await heard(page);
  expect(english).toEqual([]);
  expect(count).toBeGreaterThan(120);
}

const inGreek = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(848 + letter.toLowerCase().charCodeAt(0)));
const press = (page, name) => page.getByRole('button', { name: inGreek(name), exact: true }).click();

describe('in a generated language no English word shows', () => {
  test('through a whole game, its rules, a hint, its chart and its review', async () => {
    const page = await openInPseudoLanguage(
      '<gringo-game id="it" pace="0" players="3" bots="easy" seed="1" penalty="skull"></gringo-game>',
    );
    for (const name of ['How to play', 'Back to the game', 'Resign', 'Keep playing', 'Hint'])
      await press(page, name);
    await part(page, 'hint').first().waitFor();
    await playToTheEnd(page, (move) => move.click());
    await page.locator('gringo-game').evaluate((game) => {
      const replay = document.createElement('gringo-replay');
      game.replaceWith(Object.assign(replay, { id: 'it', record: game.table.save(), viewer: 0, pace: 0 }));
    });
    await part(page, 'graph').waitFor({ timeout: 120_000 });
    await press(page, 'Play');
    await part(page, 'victory').waitFor({ timeout: 120_000 });
    await expectNoEnglish(page);
  });

  test('through the tutorial', async () => {
    const page = await openInPseudoLanguage('<gringo-game id="it" pace="0" tutorial></gringo-game>');
    await followLesson(page, (control) => control.click());
    await expectNoEnglish(page);
  });

  test('at a shared device, with a clock and a resignation', async () => {
    const page = await openInPseudoLanguage(
      '<gringo-game id="it" pace="0" players="2" people="2"></gringo-game>',
    );
    await page.locator('gringo-game').evaluate((game) => {
      game.options = { turnTimeout: 600_000 };
    });
    for (const name of ['Show my cards', 'Place a Day.', 'Show my cards', 'Resign', 'Yes, resign'])
      await press(page, name);
    await part(page, 'victory').waitFor();
    await expectNoEnglish(page);
  });

  test('but for one that is planted', async () => {
    const page = await openInPseudoLanguage('<gringo-game id="it" pace="0"></gringo-game>');
    await page.locator('gringo-game').evaluate((game) => {
      game.labels = { controls: 'Planted' };
    });
    expect((await heard(page)).english).toEqual(['Planted']);
  });
});

test('nouns need no bundler, and a chart takes them and the language from its game', async () => {
  const page = await openPage(
    '<gringo-game id="it" lang="ru" nouns="Роза, Оса, Лента"></gringo-game><gringo-chart for="it"></gringo-chart>',
  );
  const chart = () => page.locator('gringo-chart .chart').textContent();
  expect(await moveNames(page)).toEqual(['Положить карту «Роза».', 'Положить карту «Оса».']);
  expect(await chart()).toMatch(/Лента/);
  expect(await chart()).not.toMatch(/Тукан|[a-z]{6}/i);

  await page.locator('gringo-game').evaluate((game) => {
    Object.assign(game, { lang: 'en', nouns: undefined, catalogue: Gringo.themed({ toucan: 'Ribbon' }) });
  });
  await expect.poll(chart).toMatch(/Enough Ribbons win/);
  expect(await chart()).not.toMatch(/Toucan/);
});

test("the chart's caption tells a victory as the last player left", async () => {
  const options = { players: 2, seed: 1, startPosition: [{ days: 0 }] };
  const moves = [place(0, 'night'), place(1), bid(0, 1), pass(1), reveal(0, 0), discard(1)];
  const page = await openPage(
    '<gringo-replay id="it" no-coach move="6"></gringo-replay><gringo-chart for="it"></gringo-chart>',
  );
  await page
    .locator('gringo-replay')
    .evaluate((replay, record) => void Object.assign(replay, { record }), makeRecord(options, moves));
  await expect
    .poll(() => page.locator('gringo-chart [part~=caption]').textContent())
    .toBe('victory: Everyone else is out of the game, so the last player left wins.');
});
