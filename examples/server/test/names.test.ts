import { createGame } from '@gringo/core';
import { expect, test } from 'vitest';
import { distinctName } from '../src/tables/names.js';

const LONG = '🦜'.repeat(24);
const { options } = createGame({
  players: [{ name: 'Kea' }, {}, {}, { name: 'Tui' }, { name: 'Tui 2' }, { name: LONG }],
});

test.each([
  ['Moa', 'Moa'],
  ['Kea', 'Kea 2'],
  ['KEA', 'KEA 2'],
  ['K\u200bea', 'K\u200bea 2'],
  ['Ｋｅａ', 'Ｋｅａ 2'],
  ['\u041a\u0435\u0430', '\u041a\u0435\u0430 2'],
  ['\u202eaeK', 'aeK'],
  ['Kea\ud83e', 'Kea 2'],
  ['Tui', 'Tui 3'],
  [LONG, `${'🦜'.repeat(22)} 2`],
  ['Asia', 'Asia 2'],
  ['Азия', 'Азия 2'],
  ['Europe', 'Europe'],
  ['you', 'you 2'],
  ['🐦\u200d⬛', '🐦\u200d⬛'],
  ['', undefined],
  ['\u200b\u200d\u2060', undefined],
  ['\u3164 \u2800', undefined],
  ['\u0301', undefined],
])('the person in the European seat who asks for %j is called %j', (wanted, given) => {
  expect(distinctName(wanted, 1, options.players)).toBe(given);
});
