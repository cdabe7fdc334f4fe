import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecord } from '@gringo/core';
import { Client } from 'colyseus.js';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { refusal } from '../../../packages/core/test/play.js';
import { freePort, scratchFolder, startProcess } from '../soak/processes.js';
import { createOnlineTable, newToken } from '../src/client/index.js';
import { CLOSE, LIMITS } from '../src/protocol/messages.js';
import { day, joinAs, newTable, post, rawRoom, serverFor, soon, startGame } from './clients.js';

const { url, data, stop, storedText } = await serverFor();
afterAll(stop);

describe('seats', () => {
  test('a move is stored before it is acknowledged, with a seed from the server and no token', async () => {
    const { gameId, players } = await startGame(url, { seats: 3 });
    expect(await players[0].send(day)).toEqual({ ok: true });
    const { record } = parseRecord(storedText(gameId));
    expect(record).toMatchObject({
      moves: [day],
      options: { seed: expect.stringMatching(/^[0-9a-f]{32}$/) },
      meta: { bots: [null, null, 'easy'] },
    });
    expect(storedText(gameId)).not.toContain(players[0].guest.token);
    expect(record.deadline).toBe(players[0].state.connection.getSnapshot().deadline);
  });

  test("a wrong token gets a spectator's view, even under the same name", async () => {
    const { gameId } = await startGame(url, { seats: 3 });
    const stranger = await joinAs(url, gameId, { token: newToken(), name: 'North' });
    expect(stranger.view()).toMatchObject({ viewer: 'spectator', hand: null });
    expect(await stranger.send({ ...day, seat: 0 })).toEqual(refusal('wrong-seat'));
  });

  test('a move for another seat is refused', async () => {
    const { players } = await startGame(url);
    expect(await players[1].send({ ...day, seat: 0 })).toEqual(refusal('wrong-seat'));
  });

  test('a second tab gets the same seat, and one tab too many closes the oldest, which may come back', async () => {
    const { gameId, players } = await startGame(url);
    const tabs = [];
    for (let tab = 0; tab < LIMITS.connectionsPerSeat; tab++)
      tabs.push(await joinAs(url, gameId, players[0].guest));
    expect(await tabs[0].send(day)).toEqual({ ok: true });
    await soon(() => expect(tabs.at(-1).view()).toMatchObject({ viewer: 0, moveCount: 1 }));
    await soon(() =>
      expect(players[0].state).toMatchObject({ status: 'ended', refusal: { code: 'table-full' } }),
    );
    expect((await joinAs(url, gameId, players[0].guest)).view().viewer).toBe(0);
  });
});

describe('limits', () => {
  test.each([
    ['/tables', '{', 400, /not JSON/],
    ['/tables', { ...newTable(), name: 'x'.repeat(LIMITS.nameLength + 1) }, 400, /at most 24 characters/],
    ['/tables', { ...newTable(), name: 'a\u001bb' }, 400, /control/],
    ['/tables', { ...newTable(), token: '1234' }, 400, /32 hex digits/],
    ['/tables', { ...newTable(), seats: 8 }, 400, /seats/],
    ['/tables', newTable({ penalty: 'harsh' }), 400, /penalty/],
    ['/tables', newTable({ turnTimeout: 10 }), 400, /turnTimeout/],
    ['/tables', { ...newTable(), padding: 'x'.repeat(5000) }, 400, /4096 bytes/],
    ['/tables/..%2f/join', { token: newToken() }, 404, /no such table/],
    [`/tables/${'0'.repeat(20)}/join`, { token: newToken() }, 404, /no such table/],
    [`/tables/${'0'.repeat(20)}/summary`, {}, 404, /no such table/],
  ])('request %# is refused with its cause', async (path, body, status, cause) => {
    const response = await post(url + path, body);
    expect([response.status, (await response.json()).message]).toEqual([
      status,
      expect.stringMatching(cause),
    ]);
  });

  test("Colyseus's own routes cannot open a room", async () => {
    expect((await post(`${url}/matchmake/create/table`, {})).status).toBe(404);
  });

  test('malformed messages are ignored', async () => {
    const { gameId, players } = await startGame(url);
    const { room, heard } = await rawRoom(url, gameId, players[0].guest);
    for (const message of [undefined, '', '7', 'x'.repeat(300), '{', '{"type":"move","id":1}'])
      for (const type of ['wire', 'nonsense', 'sit', 'free-seat', 'rematch-now']) room.send(type, message);
    room.connection.send(new Uint8Array([]));
    room.send('wire', '{"type":"hello","version":1}');
    await soon(() =>
      expect(heard.filter(([type]) => type === 'wire')).toEqual([
        ['wire', expect.stringContaining('"welcome"')],
      ]),
    );
    expect(await players[0].send(day)).toEqual({ ok: true });
  });

  test.each([
    ['an oversized message', (room) => room.send('wire', 'x'.repeat(LIMITS.messageBytes)), 1009],
    [
      'a frame that cannot be decoded',
      (room) => room.connection.send(new Uint8Array([13, 0xa1, 0x78, 0xda, 0xff])),
      4002,
    ],
    [
      'a body that claims millions of items',
      (room) =>
        room.connection.send(
          new Uint8Array([13, 0xa1, 0x78, ...Array(800).fill([0xdd, 0, 0x10, 0, 0]).flat()]),
        ),
      CLOSE.malformed,
    ],
    ['a body that is no string', (room) => room.send('wire', { type: 'hello' }), CLOSE.malformed],
    [
      'a type that claims to be 2 GB long',
      (room) => room.connection.send(new Uint8Array([13, 0xdb, 0xff, 0xff, 0xff, 0x7f])),
      CLOSE.malformed,
    ],
    [
      'a flood',
      (room) => Array.from({ length: 500 }, () => room.send('wire', '{"type":"hello","version":1}')),
      CLOSE.tooFast,
    ],
  ])('%s closes that socket alone', async (_, misbehave, code) => {
    const [own, other] = [await startGame(url), await startGame(url)];
    const { room, closed, heard } = await rawRoom(url, own.gameId, { token: newToken() });
    misbehave(room);
    expect(await closed).toBe(code);
    expect(heard.length).toBeLessThan(2 * LIMITS.messageBurst);
    for (const { players } of [own, other]) expect(await players[0].send(day)).toEqual({ ok: true });
  });

  test('one spectator too many is refused, and a player still gets in', async () => {
    const { gameId, players } = await startGame(url);
    for (let count = 0; count < LIMITS.spectators; count++) await rawRoom(url, gameId, { token: newToken() });
    expect((await joinAs(url, gameId, { token: newToken() })).state.refusal.code).toBe('table-full');
    expect((await joinAs(url, gameId, players[1].guest)).view().viewer).toBe(1);
  });

  test('a full process refuses new tables, and its own play on', async () => {
    const small = await serverFor({ MAX_TABLES: '1' });
    onTestFinished(small.stop);
    const { players } = await startGame(small.url);
    await expect(createOnlineTable(small.url, newTable())).rejects.toMatchObject({ code: 'server-full' });
    expect(await players[0].send(day)).toEqual({ ok: true });
    expect(await (await fetch(`${small.url}/health`)).json()).toEqual({ ok: true, tables: 1, clients: 2 });
  });
});

describe('processes', () => {
  test('neither a backwards range nor a vanished file stops the page from being served', async () => {
    const web = scratchFolder();
    for (const name of ['index.html', 'gone.js']) writeFileSync(join(web.path, name), 'the page');
    const server = await serverFor({ WEB_DIR: web.path });
    onTestFinished(() => server.stop().then(web.remove));
    rmSync(join(web.path, 'gone.js'));
    await expect(fetch(`${server.url}/gone.js`).then((response) => response.text())).rejects.toThrow();
    expect(await (await fetch(server.url, { headers: { range: 'bytes=5-2' } })).text()).toBe('the page');
  });

  test('a damaged game is refused for good, and kept', async () => {
    const gameId = 'd'.repeat(20);
    mkdirSync(join(data, gameId, 'claim'), { recursive: true });
    writeFileSync(join(data, gameId, 'claim', 'game.json'), '{"format":');
    const { state } = await joinAs(url, gameId, { token: newToken() });
    expect(state).toMatchObject({ status: 'ended', refusal: { message: 'The stored game is damaged.' } });
    expect((await post(`${url}/tables/${gameId}/summary`, {})).status).toBe(404);
    expect(storedText(gameId)).toBe('{"format":');
  });

  test.each([
    ['SIGKILL', null],
    ['SIGTERM', 0],
  ])(
    'after %s, clients find their game on the restarted process, with a whole turn',
    async (signal, exitCode) => {
      const PORT = String(await freePort());
      const first = await serverFor({ PORT });
      onTestFinished(first.stop);
      const { gameId, players } = await startGame(first.url);
      await players[0].send(day);
      expect(await first.kill(signal)).toBe(exitCode);
      await soon(() => expect(players[1].state.status).toBe('reconnecting'));

      // As if the server had been down for longer than the turn.
      const file = join(first.data, gameId, readdirSync(join(first.data, gameId))[0], 'game.json');
      writeFileSync(
        file,
        JSON.stringify({ ...JSON.parse(first.storedText(gameId)), deadline: Date.now() - 1 }),
      );
      const restartedAt = Date.now();
      const second = await startProcess({ PORT, DATA_DIR: first.data });
      onTestFinished(() => second.kill());
      await soon(() => expect(players[1].state.status).toBe('online'));
      expect(players[1].view().moveCount).toBe(1);
      expect(players[1].snapshot().deadline).toBeGreaterThan(restartedAt + 60_000);
      expect(await players[1].send(day)).toEqual({ ok: true });
    },
  );

  test('a room whose game has been taken over accepts no more moves', async () => {
    const { gameId, players } = await startGame(url);
    const reservation = await (await post(`${url}/tables/${gameId}/join`, players[1].guest)).json();
    renameSync(join(data, gameId, readdirSync(join(data, gameId))[0]), join(data, gameId, 'rival'));
    expect((await players[0].send(day)).ok).toBe(false);
    await expect(new Client(url).consumeSeatReservation(reservation)).rejects.toThrow();
    await soon(() => expect(players[0].state.status).toBe('online'));
    expect(players[0].view().moveCount).toBe(0);
  });

  test.each([
    [{ PORT: 'eighty' }, /^error: PORT: /],
    [{ REDIS_URL: 'redis://127.0.0.1', HOST: '0.0.0.0' }, /set PUBLIC_ADDRESS/],
    [{ TRUSTED_PROXIES: 'nginx' }, /^error: TRUSTED_PROXIES: Give addresses/],
    [{ PORT: '0' }, /^error: Games cannot be stored in DATA_DIR .* Another server is using it/],
    [{ PORT: new URL(url).port }, /^error: .*EADDRINUSE.* Set PORT.*\n$/],
  ])('wrong settings %# stop the process with their cause', async (settings, cause) => {
    await expect(startProcess({ DATA_DIR: data, ...settings })).rejects.toThrow(cause);
  });
});
