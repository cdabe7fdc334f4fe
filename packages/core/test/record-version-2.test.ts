import { readFileSync } from 'node:fs';
import { makeRecord, parseRecord, replay } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { bid, everyonePlaces, place, publicView, withoutStep } from './play.js';

const options = { players: 3, seed: 1 };
const moves = [...everyonePlaces(3), bid(0, 1)];
const plain = makeRecord(options, moves);
const parse = (fields) => parseRecord(JSON.stringify({ ...plain, ...fields }));

// These files freeze format version 2. A change that alters them breaks saved games: never regenerate them.
describe('golden records of version 2', () => {
  test.each(['skull', 'resignations', 'everything'])(
    '%s opens whole, and replays to the same events',
    async (name) => {
      const text = readFileSync(new URL(`./records/v2-${name}.json`, import.meta.url), 'utf8');
      const { record } = parseRecord(text);
      expect(record).toStrictEqual(JSON.parse(text));
      const { state, events } = replay(record);
      const lines = [...events, withoutStep(publicView(state))].map((line) => JSON.stringify(line));
      await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`./records/v2-${name}.events.jsonl`);
    },
  );
});

test.each([
  [{}, [], 1],
  [{ rules: { penalty: 'gringo' }, startPosition: [{}] }, [], 1],
  [{}, [{ seat: 1, at: 5 }], 1],
  [{ rules: { penalty: 'skull' } }, [], 2],
  [{ startPosition: [{ days: 1 }] }, [], 2],
  [{}, [{ seat: 1, at: 4 }], 2],
])('a game with %j and the resignations %j is version %i', (more, resignations, version) => {
  const record = makeRecord({ ...options, ...more }, moves, resignations);
  expect(record.version).toBe(version);
  expect(JSON.stringify(record) === JSON.stringify(plain)).toBe(version === 1);
});

test.each([
  ['penalty', { options: { ...options, rules: { penalty: 'skull' } } }],
  ['startPosition', { options: { ...options, startPosition: [{ days: 1 }] } }],
  ['resignations', { resignations: [{ seat: 0, at: 0 }] }],
])('version 1 refuses %s, which would be another game', (key, fields) => {
  const message = `The record has "${key}", which needs "version": 2.`;
  expect(parse(fields).error).toEqual({ code: 'invalid-record', message });
  expect(parse({ ...fields, version: 2 }).ok).toBe(true);
});

test.each([
  [{ options: { ...options, rules: { jokers: 1 } } }, 'unsupported-version', /the rule "jokers"/],
  [{ options: { ...options, rules: { '\u001b[2J': 1 } } }, 'unsupported-version', /has a rule,/],
  [{ options: { ...options, rules: { penalty: 'harsh' } } }, 'invalid-record', /rules\.penalty/],
  [{ options: { ...options, startPosition: [{ days: 9 }] } }, 'invalid-record', /startPosition\[0\]\.days/],
  [
    { options: { ...options, start_position: [] } },
    'invalid-record',
    /"start_position". Did you mean "startPosition"/,
  ],
  [
    { options: { ...options, startPosition: [{ Days: 1 }] } },
    'invalid-record',
    /Days". Did you mean ".*days"/,
  ],
  [{ resignation: [] }, 'invalid-record', /"resignation" where/],
  [{ resignations: {} }, 'invalid-record', /resignations must be a list/],
  [{ resignations: [null] }, 'invalid-record', /resignations\[0\] must be an object/],
  [{ resignations: [{ seat: 3, at: 0 }] }, 'invalid-record', /resignations\[0\]\.seat .* 0 to 2/],
  [{ resignations: [{ seat: 0, at: '1' }] }, 'invalid-record', /resignations\[0\]\.at/],
  [{ resignations: [{ seat: 0, at: -1 }] }, 'invalid-record', /resignations\[0\]\.at/],
  [
    {
      resignations: [
        { seat: 0, at: 2 },
        { seat: 1, at: 1 },
      ],
    },
    'invalid-record',
    /resignations\[1\] is out of order/,
  ],
  [{ timeouts: ['0'] }, 'invalid-record', /timeouts must be a list of indexes/],
])('version 2 refuses %j', (fields, code, message) => {
  expect(parse({ version: 2, ...fields }).error).toEqual({ code, message: expect.stringMatching(message) });
});

test('replay includes the resignations up to a move, and names one that breaks a rule', () => {
  const record = makeRecord(
    options,
    [place(0), place(2)],
    [
      { seat: 1, at: 1 },
      { seat: 1, at: 2 },
    ],
  );
  const types = (count) => replay(record, count).events.map((event) => event.type);
  expect([types(0), types(1)]).toEqual([[], ['cardPlaced', 'playerResigned']]);
  expect(replay(record).error.message).toBe(
    'Resignation 2 (already-out): Seat 1 is already out of the game.',
  );
  expect(replay({ ...record, moves: [] }).events).toEqual([]);
});

test('time-outs and stand-ins fit version 1, come before their move, and are dropped beyond the moves', () => {
  const { record } = parse({ timeouts: [1, 4], standIns: [3] });
  expect(record).toStrictEqual({ ...plain, timeouts: [1], standIns: [3] });
  expect(replay(record).events.map(({ type, seat }) => `${type} ${seat}`)).toEqual([
    'cardPlaced 0',
    'timeRanOut 1',
    'cardPlaced 1',
    'cardPlaced 2',
    'botStoodIn 0',
    'bidMade 0',
  ]);
  expect(replay(record, 1).events).toHaveLength(1);
  expect(parse({ timeouts: "the app's own" }).record).toStrictEqual(plain);
});

test('a list that a store has written as null is empty', () => {
  const nulls = { version: 2, moves: null, resignations: null, timeouts: null, standIns: null };
  expect(parse(nulls).record).toStrictEqual({ ...plain, moves: [] });
});
