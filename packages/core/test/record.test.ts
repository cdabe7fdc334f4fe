import { readFileSync } from 'node:fs';
import { eventsFor, makeRecord, parseRecord, replay, viewFor } from '@gringo/core';
import { describe, expect, test } from 'vitest';
import { bid, forAllGames, place, publicView, refusal, seats, withoutStep } from './play.js';

const read = (name) => readFileSync(new URL(`./records/${name}.json`, import.meta.url), 'utf8');
const open = (name) => parseRecord(read(name)).record;
const edited = (fields) => JSON.stringify({ ...open('worked-auction'), ...fields });

test("the rulebook's worked auction ends with Africa to turn over five cards", () => {
  const view = publicView(replay(open('worked-auction')).state);
  expect(view).toMatchObject({ phase: 'expedition', toAct: [3], expedition: { seat: 3, amount: 5 } });
  expect(view.players[3].name).toBe('Africa');
});

// These files freeze format version 1. A change that alters them breaks saved games: never regenerate them.
describe('golden records', () => {
  test.each(['three-seats', 'seven-seats', 'house-rules'])('%s replays to the same events', async (name) => {
    const lines = replay(open(name)).events.map((event) => JSON.stringify(event));
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`./records/${name}.events.jsonl`);
  });

  test.each([0, 1, 2, 'spectator'])(
    'three-seats looks the same to viewer %s after every move',
    async (viewer) => {
      const record = open('three-seats');
      let told = 0;
      const lines = seats(record.moves.length + 1).map((moveCount) => {
        const { state, events } = replay(record, moveCount);
        const news = eventsFor(events.slice(told), viewer);
        told = events.length;
        return JSON.stringify({ events: news, view: withoutStep(viewFor(state, viewer)) });
      });
      await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(
        `./records/three-seats.viewer-${viewer}.jsonl`,
      );
    },
  );
});

test('any game comes back whole from its record', () => {
  forAllGames(50, ({ record, steps, end }) => {
    const text = JSON.stringify(record);
    const parsed = parseRecord(text).record;
    expect(JSON.stringify(parsed)).toBe(text);
    expect(replay(parsed)).toEqual({ ok: true, state: end, events: steps.flatMap((step) => step.events) });
    expect(replay(parsed, 3).state).toEqual(steps[2].after);
  });
});

test('a byte-order mark, CRLF, indentation, key order and unknown keys make no difference', () => {
  const scramble = (key, value) =>
    value?.constructor === Object
      ? Object.fromEntries([['note', key === 'rules' ? undefined : 1], ...Object.entries(value).reverse()])
      : value;
  const record = open('worked-auction');
  const text = `\uFEFF${JSON.stringify(record, scramble, '\t').replaceAll('\n', '\r\n')}`;
  expect(JSON.stringify(parseRecord(text).record)).toBe(JSON.stringify(record));
});

test('deadline and meta are kept', () => {
  const extras = { deadline: 1_800_000_000_000, meta: JSON.parse('{"__proto__":{"bots":[1]}}') };
  expect(parseRecord(edited(extras)).record.deadline).toBe(extras.deadline);
  expect(JSON.stringify(parseRecord(edited(extras)).record.meta)).toBe('{"__proto__":{"bots":[1]}}');
});

test.each(
  [
    ['', 'invalid-record', /empty/],
    [read('worked-auction').slice(0, 200), 'invalid-record', /not valid JSON/],
    ['{\n"format": "gringo",\n}', 'invalid-record', /not valid JSON: see line 3/],
    [new Uint8Array(13_000_000), 'record-too-large', /4 MB/],
    [edited({ format: 'chess' }), 'invalid-record', /not a game of Gringo/],
    [edited({ version: '1' }), 'invalid-record', /version/],
    [edited({ version: 3, moves: 'new shape' }), 'unsupported-version', /version 3/],
    [edited({ options: { players: 6 } }), 'invalid-record', /seed/],
    [edited({ options: { players: 9, seed: 1 } }), 'invalid-record', /players/],
    [edited({ moves: {} }), 'invalid-record', /moves must be a list/],
    [edited({ moves: [place(0), null] }), 'invalid-record', /^Move 2: /],
    [edited({ deadline: 'soon' }), 'invalid-record', /deadline/],
    [edited({ meta: 'x'.repeat(4_200_000) }), 'record-too-large', /4 MB/],
  ].map(([text, code, message]) => ({ text, code, message })),
)('a broken record: $message', ({ text, code, message }) => {
  expect(parseRecord(text)).toEqual({ ok: false, error: { code, message: expect.stringMatching(message) } });
});

test("replay names an illegal move's number and the reason", () => {
  const record = makeRecord({ players: 2, seed: 1 }, [place(0), place(1), bid(0, 5)]);
  expect(replay(record).error).toEqual({
    code: 'invalid-record',
    message: 'Move 3 (bid-out-of-range): Place a card, or bid between 1 and 2.',
  });
  expect(replay(record, 2).ok).toBe(true);
  for (const moveCount of [-1, 4, 0.5, null])
    expect(replay(record, moveCount)).toEqual(refusal('invalid-record'));
});

test('the work of a move cannot grow with the record, because the state keeps no history', () => {
  const record = open('house-rules');
  const sizes = seats(record.moves.length).map((count) => JSON.stringify(replay(record, count).state).length);
  expect(record.moves.length).toBeGreaterThan(200);
  expect(Math.max(...sizes)).toBeLessThan(2 * sizes[0]);
});
