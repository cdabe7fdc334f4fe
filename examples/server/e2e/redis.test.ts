import { Redis } from 'ioredis';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { refusal } from '../../../packages/core/test/play.js';
import { freePort, scratchFolder, startProcess, startRedis } from '../soak/processes.js';
import { openRedisStore } from '../src/redis-store.js';
import { day, soon, startGame, visit } from '../test/clients.js';
import { playReleasedGames, readPinned } from '../test/released-games.js';
import { testStore } from '../test/store-contract.js';

const [folder, port] = [scratchFolder(), await freePort()];
let redis = await startRedis(port, folder.path);
afterAll(() => redis.kill().then(folder.remove));

async function server() {
  const started = await startProcess({
    REDIS_URL: redis.url,
    PORT: String(await freePort()),
    BOT_DELAY_MS: '0',
  });
  onTestFinished(() => started.kill());
  return started;
}

testStore((lifetime) => openRedisStore(redis.url, lifetime));

test('two processes lead to the same room, and one goes on when the other is stopped', async () => {
  const [survivor, leaver] = [await server(), await server()];
  const { gameId, players } = await startGame(leaver.url);
  const viaOther = await visit(survivor.url, gameId, players[0].guest);
  expect(await viaOther.send(day)).toEqual({ ok: true });
  await soon(() => expect(players[1].view().moveCount).toBe(1));
  expect((await (await fetch(`${survivor.url}/health`)).json()).tables).toBe(0);

  expect(await leaver.kill('SIGTERM')).toBe(0);
  await soon(async () => expect(await players[1].send(day)).toEqual({ ok: true }));
});

test('while Redis is away moves get storage-failed, and play goes on once it is back', async () => {
  const { url } = await server();
  const { players } = await startGame(url);
  await redis.kill();
  expect(await players[0].send(day)).toEqual(refusal('storage-failed'));
  expect((await fetch(`${url}/health`)).status).toBe(503);
  await expect(server()).rejects.toThrow(/Cannot reach Redis/);
  redis = await startRedis(port, folder.path);
  await soon(async () => expect(await players[0].send(day)).toEqual({ ok: true }));
  expect(players[0].view().moveCount).toBe(1);
});

test('games that the first release stored in Redis open and play on', async () => {
  const client = new Redis(redis.url);
  for (const { key, fields } of readPinned('redis-hashes.jsonl')) await client.hset(key, fields);
  client.disconnect();
  const { url } = await server();
  await playReleasedGames(url, { waiting: '1e08635a836cd8378712', playing: '72f9d47b82621b54e502' });
});
