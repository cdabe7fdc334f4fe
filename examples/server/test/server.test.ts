import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecord } from '@gringo/core';
import { Client } from 'colyseus.js';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { refusal } from '../../../packages/core/test/play.js';
import { freePort, scratchFolder, startProcess } from '../soak/processes.js';
import { createOnlineTable, newToken } from '../src/client/index.js';
import { enterRoom } from '../src/client/requests.js';
import { CLOSE, LIMITS } from '../src/messages.js';
import { day, serverFor, soon, startGame, visit } from './clients.js';

const { url, data, stop } = await serverFor({ AWAY_MS: '300' });
afterAll(stop);

const storedText = (gameId) =>
  readFileSync(join(data, gameId, readdirSync(join(data, gameId))[0], 'game.json'), 'utf8');
const post = (path, body) =>
  fetch(`${url}${path}`, { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) });
const newTable = () => ({ token: newToken(), name: 'North', seats: 2, level: 'easy' });

async function rawRoom(gameId, guest) {
  const room = await enterRoom(url, gameId, guest);
  const heard = [];
  room.onMessage('*', (type, message) => heard.push([type, message]));
  onTestFinished(() => room.connection.close());
  return { room, heard, closed: new Promise((resolve) => room.onLeave(resolve)) };
}

describe('seats', () => {
  test('a move is stored before it is acknowledged, with a seed from the server and no token', async () => {
    const { gameId, players } = await startGame(url, 3);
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
    const { gameId } = await startGame(url, 3);
    const stranger = await visit(url, gameId, { token: newToken(), name: 'North' });
    expect(stranger.view()).toMatchObject({ viewer: 'spectator', hand: null });
    expect(await stranger.send({ ...day, seat: 0 })).toEqual(refusal('wrong-seat'));
  });

  test('a move for another seat is refused', async () => {
    const { players } = await startGame(url);
    expect(await players[1].send({ ...day, seat: 0 })).toEqual(refusal('wrong-seat'));
  });

  test('a second tab gets the same seat, and one tab too many closes the oldest', async () => {
    const { gameId, players } = await startGame(url);
    const tabs = [];
    for (let tab = 0; tab < LIMITS.connectionsPerSeat; tab++)
      tabs.push(await visit(url, gameId, players[0].guest));
    expect(await tabs[0].send(day)).toEqual({ ok: true });
    await soon(() => expect(tabs.at(-1).view()).toMatchObject({ viewer: 0, moveCount: 1 }));
    await soon(() =>
      expect(players[0].state).toMatchObject({ status: 'ended', refusal: { code: 'table-full' } }),
    );
  });

  test('guests who arrive together get different seats, and only the creator starts the game', async () => {
    const creator = { ...newTable(), seats: 3 };
    const gameId = await createOnlineTable(url, creator);
    const first = await visit(url, gameId, creator);
    const guests = await Promise.all(
      [1, 2, 3].map(() => visit(url, gameId, { token: newToken(), name: '' })),
    );
    expect(guests.map(({ state }) => state.lobby.seat).sort()).toEqual([1, 2, null]);
    for (const guest of guests) guest.start();
    await visit(url, gameId, { token: newToken() });
    expect(first.state.lobby).toMatchObject({ started: false, mayStart: true });
  });

  test('a bot takes over from someone who has left, and hands back', async () => {
    const { gameId, players } = await startGame(url);
    players[0].leave();
    await soon(() => expect(players[1].view().moveCount).toBe(1));
    const back = await visit(url, gameId, players[0].guest);
    await players[1].send(day);
    await new Promise((resolve) => setTimeout(resolve, 500));
    expect(back.view()).toMatchObject({ viewer: 0, moveCount: 2, toAct: [0] });
  });
});

describe('limits', () => {
  test.each([
    ['/tables', '{', 400, /not JSON/],
    ['/tables', { ...newTable(), name: 'x'.repeat(LIMITS.nameLength + 1) }, 400, /at most 24 characters/],
    ['/tables', { ...newTable(), name: 'a\u001bb' }, 400, /control/],
    ['/tables', { ...newTable(), token: '1234' }, 400, /32 hex digits/],
    ['/tables', { ...newTable(), seats: 8 }, 400, /seats/],
    ['/tables', { ...newTable(), padding: 'x'.repeat(5000) }, 400, /4096 bytes/],
    ['/tables/..%2f/join', { token: newToken() }, 404, /no such table/],
    [`/tables/${'0'.repeat(20)}/join`, { token: newToken() }, 404, /no such table/],
  ])('request %# is refused with its cause', async (path, body, status, cause) => {
    const response = await post(path, body);
    expect([response.status, (await response.json()).message]).toEqual([
      status,
      expect.stringMatching(cause),
    ]);
  });

  test("Colyseus's own routes cannot open a room", async () => {
    expect((await post('/matchmake/create/table', {})).status).toBe(404);
  });

  test('malformed messages are ignored', async () => {
    const { gameId, players } = await startGame(url);
    const { room, heard } = await rawRoom(gameId, players[0].guest);
    for (const message of [undefined, '', '7', 'x'.repeat(300), '{', '{"type":"move","id":1}'])
      for (const type of ['wire', 'nonsense']) room.send(type, message);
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
    const { room, closed, heard } = await rawRoom(own.gameId, { token: newToken() });
    misbehave(room);
    expect(await closed).toBe(code);
    expect(heard.length).toBeLessThan(2 * LIMITS.messageBurst);
    for (const { players } of [own, other]) expect(await players[0].send(day)).toEqual({ ok: true });
  });

  test('one spectator too many is refused, and a player still gets in', async () => {
    const { gameId, players } = await startGame(url);
    for (let count = 0; count < LIMITS.spectators; count++) await rawRoom(gameId, { token: newToken() });
    expect((await visit(url, gameId, { token: newToken() })).state.refusal.code).toBe('table-full');
    expect((await visit(url, gameId, players[1].guest)).view().viewer).toBe(1);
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
    const { state } = await visit(url, gameId, { token: newToken() });
    expect(state).toMatchObject({ status: 'ended', refusal: { message: 'The stored game is damaged.' } });
    expect(storedText(gameId)).toBe('{"format":');
  });

  test.each([
    ['SIGKILL', null],
    ['SIGTERM', 0],
  ])('after %s, clients find their game on the restarted process by themselves', async (signal, exitCode) => {
    const PORT = String(await freePort());
    const first = await serverFor({ PORT });
    onTestFinished(first.stop);
    const { players } = await startGame(first.url);
    await players[0].send(day);
    expect(await first.kill(signal)).toBe(exitCode);
    await soon(() => expect(players[1].state.status).toBe('reconnecting'));
    const second = await startProcess({ PORT, DATA_DIR: first.data });
    onTestFinished(() => second.kill());
    await soon(() => expect(players[1].state.status).toBe('online'));
    expect(await players[1].send(day)).toEqual({ ok: true });
    expect(players[1].view().moveCount).toBe(2);
  });

  test('a process whose game has been taken over accepts no more moves', async () => {
    const rival = await startProcess({ PORT: '0', DATA_DIR: data });
    onTestFinished(() => rival.kill());
    const { gameId, players } = await startGame(url);
    const reservation = await (await post(`/tables/${gameId}/join`, players[1].guest)).json();
    const elsewhere = await visit(rival.url, gameId, players[0].guest);
    expect(await elsewhere.send({ ...day, face: 'night' })).toEqual({ ok: true });
    expect((await players[0].send(day)).ok).toBe(false);
    await expect(new Client(url).consumeSeatReservation(reservation)).rejects.toMatchObject({
      code: CLOSE.reopen,
    });
    expect(parseRecord(storedText(gameId)).record.moves).toEqual([{ ...day, seat: 0, face: 'night' }]);
  });

  test('the turn clock runs', async () => {
    const hasty = await serverFor({ TURN_TIMEOUT_MS: '100' });
    onTestFinished(hasty.stop);
    const { players } = await startGame(hasty.url);
    await soon(() => expect(players[0].view().moveCount).toBeGreaterThan(2));
  });

  test.each([
    [{ PORT: 'eighty' }, /^error: PORT: /],
    [{ REDIS_URL: 'redis://127.0.0.1', HOST: '0.0.0.0' }, /set PUBLIC_ADDRESS/],
    [{ PORT: new URL(url).port }, /^error: .*EADDRINUSE.* Set PORT.*\n$/],
  ])('wrong settings %# stop the process with their cause', async (settings, cause) => {
    await expect(startProcess({ DATA_DIR: data, ...settings })).rejects.toThrow(cause);
  });
});
