import { connect } from '@gringo/online/client';
import { Redis } from 'ioredis';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startRedis } from '../../../tools/soak/redis.js';
import { KEY_HEADER } from '../src/protocol/messages.js';
import { redisStore } from '../src/store/redis-store.js';
import { DAY, processFor, soon, startGame } from '../test/guests.js';
import { HASHES, IN_REDIS, playReleasedGames } from '../test/released-games.js';
import { openRedisLink } from './redis-link.js';

const redis = await startRedis();
const admin = new Redis(redis.url, { retryStrategy: () => 50, maxRetriesPerRequest: null }).on(
  'error',
  () => {},
);
afterAll(async () => {
  admin.disconnect();
  await redis.stop();
});

const server = (REDIS_URL = redis.url) => processFor({ REDIS_URL, AWAY_MS: '600000' });
const health = async ({ url }) => (await fetch(`${url}/health`)).status;

async function faultyLink() {
  const link = await openRedisLink(redis.port);
  onTestFinished(link.close);
  return link;
}

async function connectionOf(guest) {
  const connection = await connect(await guest.gameUrl(), { headers: { [KEY_HEADER]: guest.key } });
  onTestFinished(connection.close);
  return connection;
}

test('the store writes only the next version, once, and lets a game expire', async () => {
  const store = redisStore(admin, 'test:', 60_000);
  const write = (version, text) => store.write('game', { version, text, isOver: false });
  expect([await store.read('game'), await write(2, 'early')]).toEqual([undefined, false]);
  expect(await Promise.all([write(1, 'a'), write(1, 'b'), write(3, 'c'), write(2, 'Юг')])).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect(await store.read('game')).toEqual({ text: 'Юг', version: 2 });
  expect(await admin.pttl('test:game')).toBeGreaterThan(0);
});

test('two processes that start at once take over what each release stored, and leave a damaged game', async () => {
  const damaged = `gringo:game:${'d'.repeat(20)}`;
  for (const { key, fields } of HASHES) await admin.hset(key, fields);
  await admin.hset(damaged, { game: '{' });
  const [site] = await Promise.all([server(), server()]);
  expect(site.output()).toContain(`Skipped ${damaged}: The game is damaged.`);
  expect(await admin.keys('gringo:game:*')).toEqual([damaged]);
  await admin.del(damaged);
  await playReleasedGames(site, IN_REDIS);
});

test.each([
  [[], /Set "appendonly yes" \(it is no\) and "appendfsync always" \(it is everysec\)\./],
  [
    ['--appendonly', 'yes', '--appendfsync', 'always', '--maxmemory-policy', 'allkeys-lru'],
    /Set "maxmemory-policy noeviction"/,
  ],
])('no server starts on a Redis that can lose games: %j', async (settings, cause) => {
  const stock = await startRedis(settings);
  onTestFinished(stock.stop);
  await expect(server(stock.url)).rejects.toThrow(cause);
});

test('a move through one process is heard at another, also after every connection to Redis has gone silent', async () => {
  const link = await faultyLink();
  const [first, second] = await Promise.all([server(link.url), server(link.url)]);
  const [north, south] = await startGame(first);
  const [atFirst, atSecond] = [await connectionOf(north), await connectionOf(south.through(second))];
  const channel = `gringo:games:${(await north.look()).game}`;
  await soon(async () => expect((await admin.pubsub('NUMSUB', channel))[1]).toBe(2));
  expect(await atFirst.send(DAY)).toEqual({ ok: true });
  await soon(() => expect(atSecond.getSnapshot().view.moveCount).toBe(1));
  link.silence();
  await soon(async () => expect(await atSecond.send(DAY)).toEqual({ ok: true }));
  await soon(() => expect(atFirst.getSnapshot().view.moveCount).toBe(2));
  await soon(async () => expect((await admin.pubsub('NUMSUB', channel))[1]).toBe(4));
});

test('a killed Redis loses no move, and no server starts while it is away', async () => {
  const site = await server();
  const [north, south] = await startGame(site);
  await north.move(DAY);
  const restarting = redis.restart(2000);
  await soon(async () => expect(await health(site)).toBe(503));
  await restarting;
  await soon(async () => expect(await south.move(DAY)).toEqual({ ok: true }));
  expect((await north.snapshot()).view.moveCount).toBe(2);
  const link = await faultyLink();
  link.close();
  await expect(server(link.url)).rejects.toThrow(/Cannot reach Redis/);
});

test('a move whose reply from Redis is lost is made once', async () => {
  const link = await faultyLink();
  const [north] = await startGame(await server(link.url));
  const connection = await connectionOf(north);
  link.loseNextReplies();
  expect(await connection.send(DAY)).toEqual({ ok: true });
  expect([link.lostReplies(), (await north.snapshot()).view.moveCount]).toEqual([1, 1]);
});

test.each([
  ['is out of memory', ['maxmemory', '1'], ['maxmemory', '0']],
  ['refuses all writes', ['min-replicas-to-write', '1'], ['min-replicas-to-write', '0']],
])(
  'while Redis %s, health is 503 and no server starts, and then the rematch begins',
  async (_, spoil, mend) => {
    const site = await server();
    const [north, south] = await startGame(site);
    await north.resign();
    await north.send('rematch', { after: 1 });
    await admin.config('SET', ...spoil);
    onTestFinished(() => admin.config('SET', ...mend));
    expect(await health(site)).toBe(503);
    await expect(south.send('rematch', { after: 1 })).rejects.toMatchObject({ code: 'storage-failed' });
    await expect(server()).rejects.toThrow(/^error: Games cannot be stored in Redis/);
    await admin.config('SET', ...mend);
    expect([await health(site), (await south.send('rematch', { after: 1 })).gameNumber]).toEqual([200, 2]);
  },
);
