import { setTimeout as sleep } from 'node:timers/promises';
import { parseRecord } from '@gringo/core';
import { Redis } from 'ioredis';
import { newToken } from '../src/client/index.js';
import { enterRoom } from '../src/client/requests.js';
import { HEARTBEAT_MS } from '../src/protocol/limits.js';
import { keyOf } from '../src/store/redis-store.js';
import { audit } from './audit.js';
import { percentile, sum } from './numbers.js';
import { type PlayerLog, playTable } from './player.js';
import { freePort, type Process, scratchFolder, startProcess, startRedis, usageOf } from './processes.js';
import { openRedisLink } from './redis-link.js';

const OUTAGE_MS = 1500;
const LONGEST_SILENCE_MS = 15_000;

/** Plays many games at once on three processes and one Redis, breaks each in turn, and gives the faults found. */
export async function playThroughFaults(games: number, thinkingMs: number): Promise<string[]> {
  const faults: string[] = [];
  const folder = scratchFolder();
  process.on('exit', folder.remove);
  const redisPort = await freePort();
  let redis = await startRedis(redisPort, folder.path);
  const link = await openRedisLink(redisPort);
  const reader = new Redis(redis.url).on('error', () => {});
  const startServer = async (): Promise<Process> =>
    startProcess({ REDIS_URL: link.url, PORT: `${await freePort()}`, MAX_TABLES: `${2 * games}` });
  const servers = await Promise.all([startServer(), startServer(), startServer()]);
  // A process learns of the later ones at its next heartbeat, and only then can it tell its clients.
  await sleep(HEARTBEAT_MS);
  const cpuAtStart = await cpuOf(servers);

  const tables = await Promise.all(
    Array.from({ length: games }, async (_, game) => {
      await sleep(game * 10);
      const urlFor = (person: number): string => (servers[(game + person) % servers.length] as Process).url;
      return playTable(urlFor, { seats: 4, people: 4, level: 'normal', thinkingMs });
    }),
  );
  const logs: PlayerLog[] = tables.flatMap(({ players }) => players.map(({ log }) => log));
  const acknowledged = (): number => sum(logs.map((log) => log.acknowledged.length));
  const isOver = (): boolean => logs.every((log) => log.isFinished);
  const claims = (): Promise<(string | null)[]> =>
    Promise.all(tables.map(({ gameId }) => reader.hget(keyOf(gameId), 'claim')));
  async function playOn(movesInEachGame: number): Promise<void> {
    const target = acknowledged() + games * movesInEachGame;
    while (acknowledged() < target && !isOver()) await sleep(20);
    if (isOver()) faults.push('The games ended before every fault had been tried. Raise --think.');
  }

  await playOn(4);
  for (let round = 0; round < 5; round++) {
    link.loseNextReplies();
    await playOn(1);
  }
  console.log(`Lost ${link.lostReplies()} of Redis's replies to writes.`);
  if (link.lostReplies() === 0) faults.push('No reply was lost, so the run shows nothing.');

  // The broken connections are made again first, or the silence would miss them.
  await sleep(1000);
  const silencedAt = Date.now();
  link.silence();
  await playOn(2);
  const silence = Date.now() - silencedAt;
  console.log(`Every connection to Redis went silent. Play went on within ${(silence / 1000).toFixed(1)} s.`);
  if (silence > LONGEST_SILENCE_MS) faults.push('Silent connections stopped play for too long.');

  await redis.kill();
  await sleep(OUTAGE_MS);
  redis = await startRedis(redisPort, folder.path);
  console.log(`Killed Redis for ${OUTAGE_MS / 1000} s after ${acknowledged()} moves.`);
  await playOn(3);

  const open = await Promise.all(servers.map(tablesOpenIn));
  const frozen = servers[open.indexOf(Math.max(...open))] as Process;
  const [killed, survivor] = servers.filter((server) => server !== frozen) as [Process, Process];

  // Spectators make another process take the frozen one's games. It wakes with its players' moves still to answer.
  const claimsBefore = await claims();
  const thaw = frozen.freeze();
  await Promise.all(tables.map(({ gameId }) => dropIn(killed.url, gameId)));
  const takenOver = (await claims()).filter((claim, game) => claim !== claimsBefore[game]).length;
  thaw();
  console.log(`Froze a process, and woke it once ${takenOver} games had been taken over.`);
  if (takenOver === 0) faults.push('No game was taken from the frozen process, so the run shows nothing.');
  await playOn(1);

  const cpuOfKilled = await cpuOf([killed]);
  const orphans = await tablesOpenIn(killed);
  await killed.kill();
  console.log(`Killed a process with ${orphans} games after ${acknowledged()} moves.`);
  if (orphans === 0) faults.push('The killed process had no games, so the run shows nothing.');
  while (!isOver()) await sleep(50);

  const cpu = cpuOfKilled + (await cpuOf([frozen, survivor])) - cpuAtStart;
  const { megabytes } = await usageOf(survivor);
  let [moves, lost, madeForPeople] = [0, 0, 0];
  for (const { gameId, players } of tables) {
    const parsed = parseRecord((await reader.hget(keyOf(gameId), 'game')) ?? '');
    if (!parsed.ok) throw new Error(`Game ${gameId}: ${parsed.error.message}`);
    const { record } = parsed;
    const found = audit(
      record,
      players.map(({ log }) => log),
    );
    faults.push(...found.faults.map((fault) => `Game ${gameId}: ${fault}.`));
    moves += record.moves.length;
    lost += found.lost;
    madeForPeople += (record.timeouts?.length ?? 0) + (record.standIns?.length ?? 0);
    for (const player of players) player.leave();
  }
  for (const server of [frozen, survivor])
    if ((await server.kill('SIGTERM')) !== 0)
      faults.push(`A process did not shut down cleanly: ${server.output()}`);
  reader.disconnect();
  link.close();
  await redis.kill();

  const times = logs.flatMap((log) => log.acknowledged.map(({ ms }) => ms));
  const notStored = logs.flatMap((log) => log.refusals).filter((code) => code === 'storage-failed').length;
  console.log(
    `Clients reconnected ${sum(logs.map((log) => log.reconnections))} times, and ${notStored} moves were refused as not stored.`,
  );
  console.log(`The clock or a stand-in made ${madeForPeople} moves.`);
  console.log(
    `The processes used ${(cpu / moves).toFixed(1)} ms of CPU a move, and the one that was spared ${megabytes} MB.`,
  );
  console.log(
    `${games} games, ${moves} moves, ${lost} lost, acknowledged in ${percentile(times, 0.5).toFixed(1)} ms (median) and ${percentile(times, 0.99).toFixed(1)} ms (99th percentile)`,
  );
  return faults;
}

async function cpuOf(processes: readonly Process[]): Promise<number> {
  return sum((await Promise.all(processes.map(usageOf))).map(({ cpuMs }) => cpuMs));
}

async function tablesOpenIn({ url }: Process): Promise<number> {
  const { tables = 0 } = (await (await fetch(`${url}/health`)).json()) as { tables?: number };
  return tables;
}

/** Joins as a spectator and leaves. Like any client, it tries again if it is refused. */
async function dropIn(url: string, gameId: string, triesLeft = 5): Promise<void> {
  try {
    const room = await enterRoom(url, gameId, { token: newToken() });
    room.onMessage('*', () => {});
    room.connection.close();
  } catch {
    if (triesLeft > 1) await sleep(500).then(() => dropIn(url, gameId, triesLeft - 1));
  }
}
