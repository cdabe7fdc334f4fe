// Plays many games at once on two processes and one Redis, kills a process, restarts Redis, and audits the result.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { parseRecord } from '@gringo/core';
import { Redis } from 'ioredis';
import { createOnlineTable, newToken } from '../src/client/index.js';
import { keyOf } from '../src/redis-store.js';
import { audit } from './audit.js';
import { type Player, seatPlayer } from './player.js';
import { freePort, type Process, scratchFolder, startProcess, startRedis, usageOf } from './processes.js';

const SEATS = 4;
const TIME_LIMIT_MS = 300_000;
const OUTAGE_MS = 1500;

const count = (items: readonly number[]): number => items.reduce((sum, item) => sum + item, 0);

async function soak(games: number, thinkingMs: number): Promise<boolean> {
  const deadline = Date.now() + TIME_LIMIT_MS;
  const folder = scratchFolder();
  process.on('exit', folder.remove);
  const redisPort = await freePort();
  const redis = await startRedis(redisPort, folder.path);
  const startServer = async (): Promise<Process> =>
    startProcess({ REDIS_URL: redis.url, PORT: `${await freePort()}`, MAX_TABLES: `${2 * games}` });
  const [victim, survivor] = [await startServer(), await startServer()];

  const tables = new Map<string, Player[]>();
  const testimonies = (): Player['testimony'][] =>
    [...tables.values()].flat().map((player) => player.testimony);
  const acknowledged = (): number => count(testimonies().map((each) => each.acknowledged.length));
  async function until(holds: () => boolean): Promise<void> {
    while (!holds() && Date.now() < deadline) await sleep(50);
  }

  const gameIds = await Promise.all(
    Array.from({ length: games }, async (_, game) => {
      const guests = Array.from({ length: SEATS }, () => ({ token: newToken(), name: '' }));
      const urlFor = (seat: number): string => ((game + seat) % 2 ? victim : survivor).url;
      await sleep(game * 10);
      const gameId = await createOnlineTable(urlFor(0), {
        token: guests[0]?.token ?? '',
        name: '',
        seats: SEATS,
        level: 'normal',
      });
      tables.set(
        gameId,
        guests.map((guest, seat) => seatPlayer(urlFor(seat), gameId, guest, thinkingMs)),
      );
      return gameId;
    }),
  );
  // The first process learns of the second at its next pulse, and only then can it tell its clients.
  await until(() => acknowledged() >= games * 15 && testimonies().every((each) => each.knownProcesses === 2));
  await victim.kill();
  console.log(`Killed a process after ${acknowledged()} moves.`);

  const [before, usedBefore] = [acknowledged(), usageOf(survivor)];
  await until(() => acknowledged() >= before + games * 15);
  await redis.kill();
  console.log(`Killed Redis after ${acknowledged()} moves.`);
  await sleep(OUTAGE_MS);
  await startRedis(redisPort, folder.path);
  await until(() => testimonies().every((each) => each.isFinished));

  const used = usageOf(survivor);
  const cpuPerMove = (used.cpuMs - usedBefore.cpuMs) / (acknowledged() - before);
  console.log(
    `Alone, the other process used ${cpuPerMove.toFixed(1)} ms of CPU a move, and ${used.megabytes} MB.`,
  );

  const reader = new Redis(redis.url);
  const faults: string[] = [];
  let [moves, lost] = [0, 0];
  for (const gameId of gameIds) {
    const parsed = parseRecord((await reader.hget(keyOf(gameId), 'game')) ?? '');
    if (!parsed.ok) throw new Error(`Game ${gameId}: ${parsed.error.message}`);
    const found = audit(
      parsed.record,
      (tables.get(gameId) ?? []).map((player) => player.testimony),
    );
    faults.push(...found.faults.map((fault) => `Game ${gameId}: ${fault}.`));
    moves += parsed.record.moves.length;
    lost += found.lost;
  }

  const reconnections = count(testimonies().map((each) => each.reconnections));
  const notStored = testimonies()
    .flatMap((each) => each.refusals)
    .filter((code) => code === 'storage-failed').length;
  if (reconnections === 0 || notStored === 0)
    faults.push('A kill disturbed no game, so the run shows nothing.');
  if ((await survivor.kill('SIGTERM')) !== 0) faults.push('The surviving process did not shut down cleanly.');
  const times = testimonies()
    .flatMap((each) => each.acknowledged.map(({ ms }) => ms))
    .sort((a, b) => a - b);
  const percentile = (share: number): string => `${times[Math.floor(times.length * share)]?.toFixed(1)} ms`;
  for (const fault of faults.slice(0, 20)) console.log(fault);
  console.log(
    `${reconnections} clients reconnected, and ${notStored} moves were refused while Redis was away.`,
  );
  console.log(
    `${games} games, ${moves} moves, ${lost} lost, acknowledged in ${percentile(0.5)} (median) and ${percentile(0.99)} (99th percentile)`,
  );
  return faults.length === 0;
}

// Exiting stops every process that was started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
setTimeout(() => {
  console.error('error: the soak ran out of time.');
  process.exit(1);
}, TIME_LIMIT_MS + 30_000);
try {
  const { values } = parseArgs({
    options: { games: { type: 'string', default: '200' }, think: { type: 'string', default: '400' } },
  });
  if (!/^[1-9]\d*$/.test(values.games) || !/^\d+$/.test(values.think))
    throw new Error('--games and --think take whole numbers.');
  process.exit((await soak(Number(values.games), Number(values.think))) ? 0 : 1);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(1);
}
