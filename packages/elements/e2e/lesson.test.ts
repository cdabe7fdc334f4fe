import { makeRecord } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { bid, pass, place, reveal } from '../../core/test/play.js';
import { expectAccessible, openPage } from './browser.js';
import { DEVICES, followLesson, PRESS } from './players.js';
import { button, focused, moveCount, moveNames, part, stopTime, textOf } from './seating.js';

const moves = [place(0), place(1, 'night'), place(2), bid(0, 2), pass(1), pass(2), reveal(0, 0)];
const record = makeRecord({ players: 3, seed: 1 }, moves);

const set = (page, values) =>
  page.locator('gringo-game').evaluate((game, each) => void Object.assign(game, each), values);
const recordOf = (page) => page.locator('gringo-game').evaluate(({ table }) => table.save());
const expectMoves = (page, count) => expect.poll(() => moveCount(page), { timeout: 20_000 }).toBe(count);

async function openLesson(lesson, options) {
  const page = await openPage('<gringo-game pace="0" storage-key="k"></gringo-game>', options);
  await set(page, { lesson });
  return page;
}

describe('a lesson', () => {
  test("offers only the recorded move, waits at a note before another's, and is never stored", async () => {
    const page = await openLesson({ record, seat: 1, notes: { 0: '<b>Watch</b>', 1: 'Set a trap.' } });
    expect([await textOf(page, 'note'), await moveCount(page)]).toEqual(['<b>Watch</b>', 0]);
    await button(page, 'Go on').click();
    await page.locator('[part~=note]', { hasText: 'Set a trap.' }).waitFor();
    expect([await moveNames(page), await button(page, 'Hint').count()]).toEqual([['Place a Night.'], 0]);
    await button(page, 'Place a Night.').click();
    await expectMoves(page, 4);
    expect([await moveNames(page), await part(page, 'note').count()]).toEqual([['Pass.'], 0]);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test('that starts where its record ends is a puzzle against bots, and restart() goes back there', async () => {
    const page = await openLesson({ record, from: 7, notes: { 7: 'Whom do you trust?' } });
    expect([await moveCount(page), (await moveNames(page)).length]).toEqual([7, 2]);
    await part(page, 'move').first().click();
    await expect.poll(() => moveCount(page), { timeout: 20_000 }).toBeGreaterThan(8);
    expect(await part(page, 'note').count()).toBe(0);
    await page.locator('gringo-game').evaluate((game) => game.restart());
    expect([(await recordOf(page)).moves, await textOf(page, 'note')]).toEqual([moves, 'Whom do you trust?']);
  });

  test('plays a recorded resignation, and goes on when its notes change language', async () => {
    const leaves = makeRecord(record.options, [place(0), place(2), bid(0, 1)], [{ seat: 1, at: 1 }]);
    const page = await openLesson({ record: leaves });
    await button(page, 'Place a Day.').click();
    await expectMoves(page, 2);
    await set(page, { lesson: { record: leaves, notes: { 2: 'Licytuj.' } } });
    expect([await moveNames(page), await textOf(page, 'note')]).toEqual([['Bid 1.'], 'Licytuj.']);
  });

  test('leaves the stored game as it is, and gives it back', async () => {
    const page = await openLesson(undefined);
    await button(page, 'Place a Night.').click();
    await expectMoves(page, 4);
    const before = await recordOf(page);
    await set(page, { tutorial: true });
    await button(page, 'Place a Day.').click();
    await expectMoves(page, 3);
    await set(page, { tutorial: false });
    expect(await recordOf(page)).toEqual(before);
  });

  test('that is wrong is refused with its cause, and can be put right', async () => {
    const page = await openLesson(undefined, { expectedErrors: /GringoError/ });
    for (const [lesson, cause] of [
      [{ notes: {} }, 'lesson must be an object with a record'],
      [{ record: { ...record, moves: [place(1)] } }, 'Move 1 (not-your-turn)'],
      [{ record, seat: 3 }, 'lesson.seat must be a seat from 0 to 2.'],
      [{ record, from: 8 }, 'lesson.from must be a whole number of moves, from 0 to 7.'],
      [{ record, notes: 'Hello' }, 'lesson.notes must be texts'],
      [{ record, notes: { 8: 'Late' } }, 'has a note at "8"'],
      [{ record, notes: [{ text: 'Hello' }] }, 'lesson.notes[0] must be text.'],
      [{ record, note: {} }, 'notes'],
    ]) {
      await set(page, { lesson });
      expect(await page.getByRole('alert').textContent()).toContain(cause);
    }
    await set(page, { lesson: { record } });
    expect([await moveNames(page), await page.getByRole('alert').count()]).toEqual([['Place a Day.'], 0]);
  });
});

describe('the tutorial', () => {
  test.each(['touch', 'keyboard'])('by %s teaches each part, and leads to a free game', async (device) => {
    const page = await openPage('<gringo-game tutorial pace="0"></gringo-game>', DEVICES[device]);
    await page.evaluate(() => {
      window.told = [];
      addEventListener('gringo-event', ({ detail }) => told.push(detail));
    });
    const notes = await followLesson(page, async (control) => {
      for (const each of [control, part(page, 'note')]) {
        const { y, height } = await each.boundingBox();
        expect(y >= 0 && y + height <= page.viewportSize().height).toBe(true);
      }
      await PRESS[device](control);
    });
    expect(notes).toHaveLength(17);
    const told = await page.evaluate(() => window.told);
    expect(told.filter(({ type }) => type === 'cardLost')).toMatchObject([
      { seat: 1 },
      { seat: 0, face: 'day' },
    ]);
    expect(told.at(-1)).toMatchObject({ type: 'gameWon', seat: 0 });
    await expectAccessible(page);
    if (device === 'keyboard') expect(await focused(page)).toBe('Rematch');

    await PRESS[device](button(page, 'Rematch'));
    expect([(await moveNames(page)).length, await part(page, 'note').count()]).toEqual([2, 0]);
  });

  test('at its usual pace shows each note with its own position, however long the reader takes', async () => {
    const page = await openPage('');
    await stopTime(page);
    await page.locator('main').evaluate((main) => {
      main.innerHTML = '<gringo-game tutorial></gringo-game>';
    });
    await page.clock.runFor(20_000);
    const positions = [];
    while (!(await part(page, 'victory').count())) {
      const control = part(page, 'move').or(page.getByRole('button', { name: /^(Go on|Next round)$/ }));
      if (await part(page, 'note').count()) positions.push(await moveCount(page));
      await control.click();
      await page.clock.runFor(20_000);
    }
    expect(positions).toEqual([0, 3, 6, 7, 10, 13, 14, 16, 19, 22, 25, 26, 27, 30, 33, 35, 36, 37]);
  });
});
