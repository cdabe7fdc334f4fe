import { randomBot } from '@gringo/bots';
import { makeRecord } from '@gringo/core';
import { createTable } from '@gringo/headless';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bid, everyonePlaces } from '../../../packages/core/test/play.js';
import { Stopped } from '../src/screen.js';
import { takeTurns } from '../src/turns.js';

/** Plays the answers, and gives what the screen was asked to do, with whose view was on it. */
async function screenLog(table, people, answers) {
  const log = [];
  let viewer = null;
  const screen = {
    show({ view }) {
      viewer = view.viewer;
    },
    handOver: async (name) => void log.push(`${viewer}: pass to ${name}`),
    async ask({ choices }) {
      log.push(`${viewer}: ${choices.join(' ')}`);
      if (answers.length === 0) throw new Stopped(1);
      return answers.shift();
    },
  };
  await expect(takeTurns(table, { people, screen, language: 'en', delay: 0 })).rejects.toThrow(Stopped);
  return log;
}

const overOwnNight = (penalty) =>
  createTable({
    restore: makeRecord({ players: 3, seed: 1, rules: { penalty } }, [
      ...everyonePlaces(3, 'night'),
      bid(0, 3),
    ]),
  });

test("a shared keyboard is handed over before Skull's choice, and the choice is hidden again after it", async () => {
  expect(await screenLog(overOwnNight('skull'), [0, 1, 2], [0, 1])).toEqual([
    'spectator: Turn over your own top card.',
    'spectator: pass to South America',
    '0: Give up a Day. Give up a Night.',
    'spectator: pass to South America',
    '0: Place a Day.',
  ]);
});

test('the blind pick needs no hand-over', async () => {
  expect(await screenLog(overOwnNight('gringo'), [0, 1, 2], [0])).toEqual([
    'spectator: Turn over your own top card.',
    'spectator: Pick card 1. Pick card 2. Pick card 3. Pick card 4.',
  ]);
});

test('at a shared keyboard, it is the person asked who resigns', async () => {
  const table = createTable({ players: 3 });
  await screenLog(table, [0, 1, 2], [0, 'resign']);
  expect(table.save().resignations).toEqual([{ seat: 1, at: 1 }]);
});

test('the screen lingers on the end of a round, and someone who only watches can skip to the result', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let delay = 1000;
  const bots = [0, 1, 2].map((seed) => randomBot({ seed }));
  const table = createTable({ players: 3, seed: 1, bots, botDelay: () => delay });
  const show = vi.fn();
  const hurryBots = () => {
    delay = 0;
  };
  const turns = takeTurns(table, { people: [], screen: { show }, language: 'en', delay, hurryBots });
  const shown = () => show.mock.lastCall[0];

  while (shown().view.round === 1) await vi.advanceTimersByTimeAsync(100);
  const { moveCount } = shown().view;
  await vi.advanceTimersByTimeAsync(2500);
  expect(shown().view.moveCount).toBe(moveCount);

  show.mock.lastCall[1]();
  await vi.advanceTimersByTimeAsync(2000);
  expect(shown().view.phase).toBe('victory');
  await turns;
});
