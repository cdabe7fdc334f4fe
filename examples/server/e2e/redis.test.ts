import { Redis } from 'ioredis';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { refusal } from '../../../packages/core/test/play.js';
import { freePort, scratchFolder, startProcess, startRedis } from '../soak/processes.js';
import { openRedisLink } from '../soak/redis-link.js';
import { newToken } from '../src/client/index.js';
import { keyOf, openRedisStore } from '../src/store/redis-store.js';
import { day, joinAs, post, soon, startGame } from '../test/clients.js';
import { playReleasedGames, readPinned } from '../test/released-games.js';
import { testStore } from '../test/store-contract.js';

const [folder, port] = [scratchFolder(), await freePort()];
let redis = await startRedis(port, folder.path);
const admin = new Redis(redis.url, { retryStrategy: () => 50, maxRetriesPerRequest: null }).on(
  'error',
  () => {},
);
afterAll(async () => {
  admin.disconnect();
  await redis.kill().then(folder.remove);
});

async function server(settings = {}) {
  const PORT = String(await freePort());
  const started = await startProcess({ REDIS_URL: redis.url, PORT, BOT_DELAY_MS: '0', ...settings });
  onTestFinished(() => started.kill());
  return started;
}

async function faultyLink() {
  const link = await openRedisLink(port);
  onTestFinished(link.close);
  return link;
}

const health = async (url) => (await fetch(`${url}/health`)).status;
const storedRecord = async (gameId) => JSON.parse(await admin.hget(keyOf(gameId), 'game'));
const movesAtLast = (player) => soon(async () => expect(await player.send(day)).toEqual({ ok: true }));

testStore((lifetime) => Promise.all([1, 2].map(() => openRedisStore(redis.url, lifetime))));

test('games that the first release stored in Redis open and play on', async () => {
  for (const { key, fields } of readPinned('redis-hashes.jsonl')) await admin.hset(key, fields);
  const { url } = await server();
  await playReleasedGames(url, { waiting: '1e08635a836cd8378712', playing: '72f9d47b82621b54e502' });
});

test('two processes lead to the same room, and one goes on when the other is stopped', async () => {
  const [survivor, leaver] = [await server(), await server()];
  const { gameId, players } = await startGame(leaver.url);
  const viaOther = await joinAs(survivor.url, gameId, players[0].guest);
  expect(await viaOther.send(day)).toEqual({ ok: true });
  await soon(() => expect(players[1].view().moveCount).toBe(1));
  expect((await (await fetch(`${survivor.url}/health`)).json()).tables).toBe(0);

  expect(await leaver.kill('SIGTERM')).toBe(0);
  await movesAtLast(players[1]);
});

test('clients leave a frozen process by themselves, and it stores nothing when it wakes', async () => {
  await admin.del('gringo:addresses');
  await server();
  const frozen = await server();
  const { gameId, players } = await startGame(frozen.url);
  const thaw = frozen.freeze();
  expect(await players[0].send({ ...day, face: 'night' })).toEqual(refusal('disconnected'));
  await movesAtLast(players[0]);
  thaw();
  await soon(async () => expect((await (await fetch(`${frozen.url}/health`)).json()).tables).toBe(0));
  expect((await storedRecord(gameId)).moves).toEqual([{ ...day, seat: 0 }]);
});

test('while Redis is away moves get storage-failed, and the turn is not lost meanwhile', async () => {
  const { url } = await server();
  const { gameId, players } = await startGame(url, { turnTimeout: 6000 });
  await redis.kill();
  expect(await players[0].send(day)).toEqual(refusal('storage-failed'));
  expect(await health(url)).toBe(503);
  await expect(server()).rejects.toThrow(/Cannot reach Redis/);
  await soon(() => expect(players[0].state.status).toBe('reconnecting'));
  redis = await startRedis(port, folder.path);
  await movesAtLast(players[0]);
  expect(await storedRecord(gameId)).not.toHaveProperty('timeouts');
});

test('when every connection to Redis goes silent, play and joining go on', async () => {
  const link = await faultyLink();
  const [owner, other] = [await server({ REDIS_URL: link.url }), await server({ REDIS_URL: link.url })];
  const { gameId, players } = await startGame(owner.url);
  const connectionsBefore = (await admin.client('LIST')).match(/^id=/gm).length;
  link.silence();
  await movesAtLast(players[0]);

  // The idle connections are replaced too, so the other process finds the room and does not take it over.
  await soon(async () =>
    expect((await admin.client('LIST')).match(/^id=/gm).length).toBeGreaterThanOrEqual(connectionsBefore + 8),
  );
  const claim = await admin.hget(keyOf(gameId), 'claim');
  await soon(async () => expect((await admin.pubsub('NUMSUB', `$${claim}`))[1]).toBe(2));
  expect((await joinAs(other.url, gameId, { token: newToken() })).view().moveCount).toBe(1);
  expect(await admin.hget(keyOf(gameId), 'claim')).toBe(claim);
});

test('a move whose reply from Redis is lost is refused, and the next one replaces it', async () => {
  const link = await faultyLink();
  const { gameId, players } = await startGame((await server({ REDIS_URL: link.url })).url);
  link.loseNextReplies();
  expect(await players[0].send({ ...day, face: 'night' })).toEqual(refusal('storage-failed'));
  await movesAtLast(players[0]);
  expect([link.lostReplies(), (await storedRecord(gameId)).moves]).toEqual([1, [{ ...day, seat: 0 }]]);
});

test.each([
  ['is out of memory', ['maxmemory', '1'], ['maxmemory', '0']],
  ['refuses all writes', ['min-replicas-to-write', '1'], ['min-replicas-to-write', '0']],
])('while Redis %s, health is 503, no server starts, and players can leave', async (_, spoil, mend) => {
  const { url, output } = await server();
  const [{ players }, other] = [await startGame(url), await startGame(url)];
  await admin.config('SET', ...spoil);
  onTestFinished(() => admin.config('SET', ...mend));
  expect([await health(url), await players[0].send(day)]).toEqual([503, refusal('storage-failed')]);
  for (const player of [players[1], ...other.players]) player.leave();
  await soon(() => expect(players[0].lobby().seats[1].holder).toBe('away'));
  await expect(server()).rejects.toThrow(/^error: Games cannot be stored in Redis/);
  await admin.config('SET', ...mend);
  expect([await health(url), await players[0].send(day)]).toEqual([200, { ok: true }]);
  expect(output()).not.toMatch(/unhandled/i);
});

test("behind a proxy without PUBLIC_ADDRESS, a process's own room works, and another's says what to set", async () => {
  const [owner, other] = [await server(), await server()];
  const { gameId } = await startGame(owner.url);
  const joinThroughProxy = async ({ url }) =>
    (
      await post(`${url}/tables/${gameId}/join`, { token: newToken() }, { 'x-forwarded-for': '127.0.0.1' })
    ).json();
  expect(Object.keys((await joinThroughProxy(owner)).room)).toEqual(['name', 'roomId', 'processId']);
  expect((await joinThroughProxy(other)).message).toMatch(/Set PUBLIC_ADDRESS/);
});
