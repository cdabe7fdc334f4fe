import { runInNewContext } from 'node:vm';
import * as core from '@gringo/core';
import * as text from '@gringo/core/text';
import { afterEach, expect, test, vi } from 'vitest';
import { place, play, refusal } from './play.js';

const { createGame, GringoError, makeRecord, parseRecord, viewFor } = core;
const record = makeRecord({ players: [{ name: 'Кеа 🦜 100%' }, {}], seed: 1 }, []);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('an error from another copy of the package is a GringoError, and a subclass is still its own', async () => {
  vi.resetModules();
  const other = await import('@gringo/core');
  expect(other.GringoError).not.toBe(GringoError);
  const error = new other.GringoError('game-over', '');
  class AppError extends GringoError {}
  const [own, fake] = [new AppError('game-over', ''), Object.assign(new Error(), { name: 'GringoError' })];
  expect([error, own, fake, null].map((each) => each instanceof GringoError)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect([error, own, null].map((each) => each instanceof AppError)).toEqual([false, true, false]);
});

test("records open without TextEncoder or TextDecoder, from text and from another realm's bytes", () => {
  const json = JSON.stringify(record);
  const files = [
    Buffer.from(json),
    Buffer.from(`\uFEFF${json}`, 'utf16le'),
    Buffer.from(`\uFEFF${json}`, 'utf16le').swap16(),
  ];
  vi.stubGlobal('TextEncoder', undefined);
  vi.stubGlobal('TextDecoder', undefined);
  for (const input of [json, ...files, runInNewContext('Uint8Array').from(files[0])]) {
    expect(parseRecord(input)).toEqual({ ok: true, record });
  }
  for (const bytes of [
    Buffer.from([0x7b, 0xe9, 0x7d]),
    files[1].subarray(0, 7),
    Buffer.from('\uFEFF{\ud83e}', 'utf16le'),
    Buffer.from('{}', 'utf16le'),
  ]) {
    expect(parseRecord(bytes).error.message).toMatch(/not UTF-8 or UTF-16/);
  }
});

test('a name or id that is cut inside an emoji is stored well formed, and a seed as it is', () => {
  const cut = 'Kea 🦜'.slice(0, 5);
  const { options } = makeRecord({ players: [{ name: cut, id: cut }, { name: 'Kea 🦜' }], seed: cut }, []);
  expect(options).toMatchObject({
    players: [{ name: 'Kea \uFFFD', id: 'Kea \uFFFD' }, { name: 'Kea 🦜' }],
    seed: cut,
  });
});

test('a record without moves has not begun, and one with them misspelt is refused by that name', () => {
  const { moves, ...rest } = record;
  expect(parseRecord(JSON.stringify({ ...rest, meta: 1 })).record).toEqual({ ...record, meta: 1 });
  for (const key of ['Moves', 'move', 'mvoes']) {
    const result = parseRecord(JSON.stringify({ ...rest, [key]: [place(0)] }));
    expect(result).toEqual(refusal('invalid-record'));
    expect(result.error.message).toContain(`"${key}"`);
  }
});

test.each([
  [{ rules: { toucans: 3 } }, 'rules.toucans', 'rules.toucansToWin'],
  [{ rules: { Night: 2 } }, 'rules.Night', 'rules.nights'],
  [{ rules: { day: 2 } }, 'rules.day', 'rules.days'],
  [{ rules: { penatly: 'skull' } }, 'rules.penatly', 'rules.penalty'],
  [{ first_seat: 1 }, 'first_seat', 'firstSeat'],
  [{ players: [{ Name: 'Kea' }, {}] }, 'players[0].Name', 'players[0].name'],
  [{ startPosition: [{ toucan: 1 }] }, 'startPosition[0].toucan', 'startPosition[0].toucans'],
  [{ penalty: 'skull' }, 'penalty', 'rules.penalty'],
])('%j is refused, with the key that was meant', (options, typed, meant) => {
  const message = `There is no option "${typed}". Did you mean "${meant}"?`;
  expect(() => play({ players: 2, ...options })).toThrow(new GringoError('invalid-options', message));
});

test('any unknown key of rules is refused, and the known ones are listed', () => {
  expect(() => play({ players: 2, rules: { jokers: 1 } })).toThrow(/"rules.jokers".*"days", "nights"/);
});

test("an app's own keys pass elsewhere", () => {
  const players = [{ avatar: 'a', uid: 1, email: 'e' }, {}];
  const own = { room: 'kitchen', speed: 2, bots: {}, restore: undefined, player: 'beside its like' };
  expect(createGame({ players, seed: 1, ...own })).toEqual(createGame({ players: 2, seed: 1 }));
});

const state = play({ players: 2 });
const view = viewFor(state, 0);

test.each([
  ['applyMove', (wrong) => core.applyMove(wrong, place(0)), /not a game state/, view],
  ['resign', (wrong) => core.resign(wrong, 0), /not a game state/, { ok: true, state }],
  ['viewFor', (wrong) => viewFor(wrong, 0), /not a game state/, { ...state, step: 'bidding' }],
  ['legalMoves', core.legalMoves, /not a game state/, record],
  ['snapshotOf', core.snapshotOf, /not a game state/, view],
  ['stateOf', core.stateOf, /not a snapshot/, state],
  ['eventsFor', (wrong) => core.eventsFor(wrong, 0), /list of events/, [null]],
  ['imagineState', (wrong) => core.imagineState(wrong, [], 1), /not a view/, state],
  [
    'imagineState, as its guesses,',
    (wrong) => core.imagineState(view, wrong, 1),
    /guess for seat 0/,
    [{}, {}],
  ],
  ['inspectAs', (wrong) => core.inspectAs(0, wrong), /inspect must be/, true],
  ['describeEvent', (wrong) => text.describeEvent(wrong, view), /needs an event/, []],
  ['describeMove', (wrong) => text.describeMove(place(0), wrong), /not a view/, { view }],
  ['describePrompt', text.describePrompt, /not a view/, state],
  ['describeTable', text.describeTable, /not a view/, state],
  ['describeError', text.describeError, /error with a code/, { ok: false }],
  ['playerName', (wrong) => text.playerName(0, wrong), /not a view/, state],
  ['pieceName', text.pieceName, /A piece is/, 'constructor'],
  ['themed', text.themed, /noun/, { day: { other: 'Roses' } }],
])('%s names what is wrong with an argument', (_, call, message, mixUp) => {
  for (const wrong of [undefined, null, 7, 'text', mixUp]) {
    expect(() => call(wrong)).toThrow(
      expect.objectContaining({ code: 'invalid-options', message: expect.stringMatching(message) }),
    );
  }
});
