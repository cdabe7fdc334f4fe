import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { connectRemote, serveConnection } from '@gringo/headless';
import { buildSync } from 'esbuild';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { bid, place, randomGame, refusal } from '../../core/test/play.js';
import { twinGames } from '../../core/test/twins.js';
import { byHand, channelPair, flush, join, openTable, spyOnConsole } from './fakes.js';
import { portChannel } from './port.js';

afterEach(() => vi.useRealTimers());

test.each([
  ['later', queueMicrotask],
  ['at once', (arrive) => arrive()],
])('a remote connection matches the local one over a channel that delivers %s', async (_, deliver) => {
  const { options, moves } = randomGame({ players: 3, seed: 1 }, 1);
  const { table, local, remote, host } = await join({ ...options, turnTimeout: 1000, wiring: { deliver } });
  for (const move of moves) {
    expect(await (move.seat === 0 ? remote : table.seat(move.seat)).send(move)).toEqual({ ok: true });
    await flush();
    expect(remote.getSnapshot()).toEqual(local.getSnapshot());
  }
  const onTheWire = host.sent.flatMap((text) => JSON.parse(text).snapshot?.events ?? []);
  expect(onTheWire).toEqual(local.getSnapshot().events);
});

test('twin games are byte-identical on the wire', async () => {
  for (const [luck, viewer] of [0, 1, 2, 'spectator', 3, 0].entries()) {
    const { records, secrets } = twinGames(4, viewer, luck);
    const traffic = [];
    for (const { moves, ...record } of records) {
      const restore = { ...record, moves: moves.slice(0, 5), meta: record.options.seed };
      const { table, host, remote } = await join({ viewer, restore, turnTimeout: 1000 });
      for (const move of moves.slice(5)) {
        await remote.send({ type: 'bid', amount: 99 });
        await table.seat(move.seat).send(move);
      }
      traffic.push(host.sent);
    }
    expect(secrets).toBeGreaterThan(0);
    expect(traffic[1]).toEqual(traffic[0]);
  }
});

test("a remote send drops extra fields, and gets the table's refusals", async () => {
  const { remote, player } = await join();
  const circular = { ...place(0), padding: 'x'.repeat(5000) };
  circular.self = circular;
  expect(await remote.send('pass')).toEqual(refusal('invalid-move'));
  expect(await remote.send(place(1))).toEqual(refusal('wrong-seat'));
  expect(await remote.send(place(0), { at: 1 })).toEqual(refusal('stale-move'));
  expect(await remote.send(bid(0, 1))).toEqual(refusal('must-place-first'));
  expect(await remote.send(circular, { at: 0 })).toEqual({ ok: true });
  expect(JSON.parse(player.sent.at(-1)).move).toEqual(place(0));
});

test('malformed and oversized messages are ignored on both sides, and the table plays on', async () => {
  const logged = spyOnConsole('error');
  const { remote, host, player, moves } = await join();
  const before = remote.getSnapshot();
  const junk = [
    '',
    '{',
    'null',
    '[]',
    '7',
    '{"type":"move"}',
    '{"type":"update"}',
    '{"type":"update","snapshot":{"view":{}}}',
    '{"type":"result","id":1}',
    '{"type":"welcome","version":9}',
    '{"type":"resign"}',
    '{"type":"hello","version":"1"}',
    new Uint8Array(2),
    new Uint8Array(3),
  ];
  for (const text of junk) for (const end of [host, player]) end.send(text);
  for (const padding of ['x'.repeat(4096), 'я'.repeat(4096)])
    player.send(JSON.stringify({ type: 'move', id: 1, move: place(0), padding }));
  await flush();
  expect(remote.getSnapshot()).toBe(before);
  expect(moves()).toEqual([]);
  expect(logged.mock.calls).toEqual([[expect.stringMatching(/as strings/)], [expect.any(String)]]);
  expect(await remote.send(place(0))).toEqual({ ok: true });
});

test.each([
  ['the channel closes', ({ cut }) => cut()],
  ['the host stops', ({ stop }) => stop()],
  ['the player stops', ({ remote }) => remote.close()],
  ['a send goes unanswered', () => vi.advanceTimersByTime(15_000)],
])('when %s, waiting sends and subscribers hear disconnected', async (_, lose) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const joined = await join({ persist: byHand() });
  const waiting = joined.remote.send(place(0));
  lose(joined);
  expect([await waiting, await joined.remote.send(place(0))]).toEqual([
    refusal('disconnected'),
    refusal('disconnected'),
  ]);
  await flush();
  expect([joined.statuses, joined.listening(), vi.getTimerCount()]).toEqual([['disconnected'], 0, 0]);
});

test('a channel that throws counts as lost, and the table plays on', async () => {
  const { table, host, errors, listening } = await join();
  host.send = () => {
    throw new Error('socket');
  };
  expect(await table.seat(0).send(place(0))).toEqual({ ok: true });
  expect([errors, listening()]).toEqual([[], 1]);
});

test('a send settles though the channel rejects, and then throws as it stops', async () => {
  const logged = spyOnConsole('error');
  const { host, player } = channelPair();
  serveConnection(openTable().table.seat(0), host);
  const { listen } = player;
  player.listen = (...listeners) => {
    listen(...listeners);
    return () => {
      throw new Error('stop');
    };
  };
  const remote = await connectRemote(player);
  player.send = () => Promise.reject(new Error('socket'));
  expect(await remote.send(place(0))).toEqual(refusal('disconnected'));
  expect(logged).toHaveBeenCalledWith(new Error('stop'));
});

test('a closed table is closed remotely too', async () => {
  const { table, remote, statuses, cut } = await join({ persist: byHand() });
  const waiting = remote.send(place(0));
  await flush();
  table.close();
  expect(await waiting).toEqual(refusal('table-closed'));
  cut();
  expect([statuses, await remote.send(place(0))]).toEqual([['closed'], refusal('table-closed')]);
});

test('connectRemote rejects when its hello goes unanswered, or the channel closes first', async () => {
  vi.useFakeTimers();
  const lost = { name: 'GringoError', code: 'disconnected' };
  const unanswered = connectRemote(channelPair().player, { timeout: 100 });
  vi.advanceTimersByTime(100);
  await expect(unanswered).rejects.toMatchObject(lost);
  const { player, cut } = channelPair();
  const closed = connectRemote(player);
  cut();
  await expect(closed).rejects.toMatchObject(lost);
});

test.each(['hello', 'welcome'])('connectRemote rejects when the %s has another version', async (type) => {
  const rewrite = (text) => text.replace(`"type":"${type}","version":1`, `"type":"${type}","version":2`);
  await expect(join({ wiring: { rewrite } })).rejects.toMatchObject({ code: 'unsupported-version' });
});

test('a table in a worker plays a whole game over a MessageChannel', async () => {
  const entryPoints = [fileURLToPath(new URL('./worker.ts', import.meta.url))];
  const tsconfig = fileURLToPath(new URL('../../../tsconfig.json', import.meta.url));
  const [bundle] = buildSync({
    entryPoints,
    tsconfig,
    bundle: true,
    write: false,
    platform: 'node',
  }).outputFiles;
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(bundle.text, { eval: true, workerData: port2, transferList: [port2] });
  onTestFinished(() => worker.terminate());
  const finished = once(worker, 'message');

  const remote = await connectRemote(portChannel(port1));
  const play = ({ view }) => view.legalMoves[0] && remote.send(view.legalMoves[0], { at: view.moveCount });
  remote.subscribe(play);
  play(remote.getSnapshot());
  const [{ winner }] = await finished;
  await vi.waitFor(() => expect(remote.getSnapshot().view).toMatchObject({ phase: 'victory', winner }));
  remote.close();
});
