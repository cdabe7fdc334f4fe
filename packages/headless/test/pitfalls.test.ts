import { fileURLToPath } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { parseRecord } from '@gringo/core';
import { connectRemote, createTable, paced, serveConnection, sharedDevice } from '@gringo/headless';
import { buildSync } from 'esbuild';
import { describe, expect, test, vi } from 'vitest';
import { place, refusal } from '../../core/test/play.js';
import { byHand, channelPair, fakeClock, firstMoveBot, flush, join, openTable } from './fakes.js';

function expectPlain(value) {
  if (typeof value !== 'object' || value === null)
    return expect(typeof value).toMatch(/string|number|boolean|object/);
  expect([Object.prototype, Array.prototype]).toContain(Object.getPrototypeOf(value));
  expect(Object.getOwnPropertySymbols(value)).toEqual([]);
  for (const [key, field] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
    if (key !== 'length')
      expect(field).toMatchObject({ enumerable: true, configurable: true, writable: true });
    expectPlain(field.value);
  }
}

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
}

describe('what an app is handed', () => {
  test('is plain data, and may be frozen', async () => {
    const onMove = vi.fn();
    const { table, local, remote, clock, errors } = await join({
      announce: true,
      onMove,
      persist: deepFreeze,
    });
    const connections = [local, remote, paced(local, { clock }), sharedDevice(table, [0, 1])];
    const results = [await local.send(place(0)), await remote.send(place(0)), await table.resign(9)];
    const handed = [
      ...connections.map((each) => each.getSnapshot()),
      results,
      table.save(),
      onMove.mock.lastCall[0].events,
    ];
    expectPlain(handed);
    deepFreeze(handed);
    await table.seat(1).send(place(1));
    await clock.advance(1000);
    expect(connections.map((each) => each.getSnapshot().events.length)).toEqual([2, 2, 2, 2]);
    expect(errors).toEqual([]);
  });

  test('may be changed without harm to the game', async () => {
    const onMove = ({ move, events }) => Object.assign(move, Object.assign(events[0], { face: 'night' }));
    const { table, moves } = openTable({ onMove, announce: true });
    await table.seat(0).send(place(0));
    table.seat(0).getSnapshot().events.length = 0;
    table.seat(0).getSnapshot().bots.push(1);
    await table.seat(1).send(place(1));
    expect(table.seat(0).getSnapshot()).toMatchObject({ events: [{ face: 'day' }, { seat: 1 }], bots: [] });
    expect(moves()).toEqual([place(0), place(1)]);
  });
});

describe('after the machine has slept through a deadline', () => {
  function sleepThrough(options) {
    const clock = fakeClock();
    let slept = 0;
    const opened = openTable({
      turnTimeout: 1000,
      clock: { ...clock, now: () => clock.now() + slept },
      ...options,
    });
    slept = 1000;
    return opened;
  }

  test.each([
    [{ at: 0 }, undefined],
    [undefined, undefined],
    [undefined, async () => {}],
  ])('the cautious move is made first, and a send with %j is stale', async (sendOptions, persist) => {
    const { table, moves, clock } = sleepThrough({ persist });
    expect(await table.seat(0).send(place(0, 'night'), sendOptions)).toEqual(refusal('stale-move'));
    await clock.advance(999);
    expect(moves()).toEqual([place(0, 'day')]);
  });

  test('the next player is not late', async () => {
    expect(await sleepThrough().table.seat(1).send(place(1))).toEqual({ ok: true });
  });

  test("a bot's late answer is dropped", async () => {
    const bot = byHand();
    const { moves, errors } = sleepThrough({ bots: { 0: bot } });
    await flush();
    bot.calls[0].resolve(place(0, 'night'));
    await flush();
    expect([moves(), errors]).toEqual([[place(0, 'day')], []]);
  });
});

describe('wrong arguments', () => {
  test.each(['0', null, Number.NaN, 0n, {}])('an at of %o is named, locally and remotely', async (at) => {
    const { local, remote } = await join();
    const error = { code: 'invalid-move', message: expect.stringMatching(/^at must be a number/) };
    for (const { send } of [local, remote])
      expect(await send(place(0), { at })).toEqual({ ok: false, error });
  });

  test('a move is not copied, however large', async () => {
    const ownKeys = vi.fn(() => []);
    const { send } = openTable().table.seat(0);
    expect(await send('x'.repeat(2e7))).toEqual(refusal('invalid-move'));
    expect(await send(new Proxy({}, { ownKeys }))).toEqual(refusal('invalid-move'));
    expect(ownKeys).not.toHaveBeenCalled();
  });

  test.each([
    [({ seat }) => serveConnection(seat), /serveConnection needs a channel/],
    [({ table, host }) => serveConnection(table, host), /serveConnection needs a connection/],
    [() => connectRemote(), /connectRemote needs a channel/],
    [() => connectRemote({ send() {}, onmessage: null }), /send and listen/],
    [({ host }) => connectRemote(host, 5000), /must be an object/],
    [({ seat }) => seat.subscribe(), /subscribe needs a function/],
    [({ table }) => table.setBot(0, firstMoveBot, true), /standIn: true/],
    [() => createTable(), /Options must be an object/],
  ])('%s is invalid-options', async (call, message) => {
    const { table } = openTable();
    const calling = async () => call({ table, seat: table.seat(0), host: channelPair().host });
    await expect(calling()).rejects.toMatchObject({
      code: 'invalid-options',
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ['turnTimeout', () => openTable({ turnTimeOut: 10 })],
    ['autoPlay', () => openTable({ autoplay: true })],
    ['firstSeat', () => openTable({ firstseat: 1 })],
    ['standIn', () => openTable().table.setBot(1, null, { standin: true })],
    ['pace', () => paced(openTable({ mine: 1 }).table.seat(0), { Pace: 0 })],
    ['timeout', () => connectRemote(channelPair().player, { timeOut: 1 })],
  ])('a misspelt option is refused, and %s is named', async (meant, call) => {
    await expect((async () => call())()).rejects.toThrow(`Did you mean "${meant}"?`);
  });

  test('meta that the saved game could not be opened with is refused at the start', () => {
    expect(() => openTable({ meta: 'x'.repeat(5_000_000) })).toThrow(/meta must be at most 3 MB/);
    const saved = openTable({ meta: 'x'.repeat(3_000_000) }).table.save();
    expect(parseRecord(JSON.stringify(saved)).ok).toBe(true);
  });
});

test.each([undefined, null])(
  'a record whose empty lists came back as %s is a game not yet begun',
  async (empty) => {
    const restore = {
      ...openTable().table.save(),
      version: 2,
      moves: empty,
      resignations: empty,
      timeouts: empty,
    };
    const { table, moves } = openTable({ restore });
    await table.seat(0).send(place(0));
    expect(moves()).toEqual([place(0)]);
  },
);

test('a failed write is not said to be unmade, since a restart may find it', async () => {
  let landed;
  const persist = async (record) => {
    landed = record;
    throw new Error('The reply was lost.');
  };
  const { error } = await openTable({ persist }).table.seat(0).send(place(0), { at: 0 });
  expect(error.message).toMatch(/may or may not/);
  const restarted = openTable({ restore: landed });
  expect(await restarted.table.seat(0).send(place(0), { at: 0 })).toEqual(refusal('stale-move'));
  expect(restarted.moves()).toEqual([place(0)]);
});

test('a game with a failing bot is stored and played over the wire with only the globals that the manual lists', async () => {
  const [{ text }] = buildSync({
    entryPoints: [fileURLToPath(new URL('../src/index.ts', import.meta.url))],
    tsconfig: fileURLToPath(new URL('../../../tsconfig.json', import.meta.url)),
    bundle: true,
    write: false,
    globalName: 'gringo',
  }).outputFiles;
  const globals = {
    setTimeout,
    clearTimeout,
    queueMicrotask,
    AbortController,
    console: { log() {}, error() {} },
  };
  const bare = runInContext(`${text}; gringo`, createContext(globals));
  // The rejection comes from this realm, so the table cannot know it by `instanceof Promise`.
  const onMove = () => Promise.reject(new Error('ignored'));
  const table = bare.createTable({
    players: 2,
    seed: 1,
    bots: { 1: () => 'nonsense' },
    persist() {},
    onMove,
  });
  const { host, player } = channelPair();
  bare.serveConnection(table.seat(0), host);
  const remote = await bare.connectRemote(player);
  const play = ({ view }) => view.legalMoves[0] && remote.send(view.legalMoves[0]);
  remote.subscribe(play);
  play(remote.getSnapshot());
  expect((await table.finished).phase).toBe('victory');
  remote.close();
});
