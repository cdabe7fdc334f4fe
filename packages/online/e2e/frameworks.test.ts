import { connect as connectSocket } from 'node:net';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { createHost, memoryStore, sqlStore } from '@gringo/online/server';
import express from 'express';
import { Miniflare } from 'miniflare';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addressOf, bundleSample, expectWholeGame, importSample, SIGN_IN, TWO_PEOPLE } from './manual.js';

async function openExpress() {
  const host = createHost({ store: memoryStore() });
  const { games } = await importSample('express.Router', { host });
  const origin = await addressOf(express().use(games, express.json()).listen(0, '127.0.0.1'));
  return { host, origin, game: await host.create(TWO_PEOPLE) };
}

test("the manual's Express route plays a game", async () => {
  const { host, game, origin } = await openExpress();
  await expectWholeGame(host, game, origin);
});

test.each([
  ['is too big', `1400\r\n${' '.repeat(0x1400)}\r\n`, 413],
  ['never ends', '1\r\n{\r\n', 408],
])('over a real socket, a body that %s gets its status', async (_, chunk, status) => {
  const { host, game, origin } = await openExpress();
  const socket = connectSocket(Number(new URL(origin).port), '127.0.0.1');
  const headers = 'Host: site\r\nCookie: player=u0\r\nContent-Type: application/json\r\nConnection: close';
  socket.write(`POST /games/${game} HTTP/1.1\r\n${headers}\r\nTransfer-Encoding: chunked\r\n\r\n${chunk}`);
  expect(await text(socket)).toMatch(new RegExp(`^HTTP/1.1 ${status} .*"invalid-move"`, 's'));
  expect((await host.record(game)).moves).toEqual([]);
});

test("the manual's Worker plays a game on D1, with a bot", async () => {
  const scriptPath = await bundleSample('D1Database', SIGN_IN);
  const worker = new Miniflare({
    modules: true,
    scriptPath,
    modulesRoot: dirname(scriptPath),
    compatibilityDate: '2026-04-01',
    d1Databases: ['DB'],
    host: '127.0.0.1',
    cf: false,
  });
  onTestFinished(() => worker.dispose());
  const db = await worker.getD1Database('DB');
  const query = async (sql, params) =>
    (
      await db
        .prepare(sql)
        .bind(...params)
        .all()
    ).results;
  const { origin } = await worker.ready;
  // The Worker is the first to ask, so it makes the table.
  expect((await fetch(`${origin}/games/none`)).status).toBe(404);
  const host = createHost({ store: sqlStore({ dialect: 'sqlite', query }) });
  const game = await host.create({ players: [...TWO_PEOPLE.players, {}], bots: [null, null, 'normal'] });
  await expectWholeGame(host, game, origin);
});

test("the manual's chat bot plays a game in which every button is pressed twice at once", async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const { host, answer } = await import(await bundleSample('/gringo.', '', 'docs/recipes.md'));
  const game = await host.create({ ...TWO_PEOPLE, autoPlay: false });
  const endsTold = () =>
    log.mock.calls.filter(([text]) => text.includes(game) && !text.includes('your turn'));
  let presses = 0;
  for (let turn = 0; endsTold().length === 0; turn++) {
    const player = `u${turn % 2}`;
    const [button] = (await answer(game, player)).buttons;
    if (!button) continue;
    await Promise.all([answer(game, player, button), answer(game, player, button)]);
    presses += 1;
  }
  expect((await host.record(game)).moves).toHaveLength(presses);
  expect(endsTold()).toEqual([[expect.stringMatching(/ wins?| won/)]]);
});
