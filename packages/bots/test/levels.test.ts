import { BOT_LEVELS, botLevelsOf, heuristicBot, randomBot, searchBot } from '@gringo/bots';
import { createGame, makeRecord } from '@gringo/core';
import { expect, test } from 'vitest';

const record = makeRecord(createGame({ players: 3 }).options, []);

test('the three levels are the three bots', () => {
  expect(BOT_LEVELS).toEqual({ easy: randomBot, normal: heuristicBot, hard: searchBot });
});

test.each([3, record.options.players])('botLevelsOf reads a level or a person for each seat', (players) => {
  const meta = { bots: [null, 'easy', 'hard'], other: 1 };
  expect(botLevelsOf({ ...record, options: { ...record.options, players }, meta })).toEqual(meta.bots);
});

test.each([
  [undefined],
  [null],
  ['bots'],
  [{ bots: null }],
  [{ bots: 'abc' }],
  [{ bots: [null, 'easy'] }],
  [{ bots: [null, 'easy', 'easy', 'easy'] }],
  [{ bots: [null, 'easy', 'constructor'] }],
  [{ bots: [null, 'easy', ['hard']] }],
  [{ bots: Array(3) }],
])('botLevelsOf leaves alone the meta %j', (meta) => {
  expect(botLevelsOf({ ...record, meta })).toBeUndefined();
});
