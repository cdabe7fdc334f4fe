import { setTimeout as sleep } from 'node:timers/promises';
import type { BotLevel } from '@gringo/bots';
import { percentile, sum } from './numbers.js';
import { type Player, playTable } from './player.js';
import { freePort, scratchFolder, startProcess, startRedis } from './processes.js';

const LARGEST_RATIO = 3;
/** With fewer tables than this, the waits are so short that the ratio is mostly noise. */
const FEWEST_TABLES_TO_JUDGE = 50;
const TABLES_OF_PEOPLE = 10;
const FEWEST_WAITS = 40;
const WARM_UP_MS = 2000;

/**
 * Measures how long people's moves wait while the same process runs many tables of three bots: normal ones, and
 * then hard ones. It does both twice, so that a change in the machine's speed does not favour either.
 */
export async function compareBotLevels(botTables: number): Promise<string[]> {
  const folder = scratchFolder();
  process.on('exit', folder.remove);
  const redis = await startRedis(await freePort(), folder.path);
  const server = await startProcess({ REDIS_URL: redis.url, PORT: `${await freePort()}` });
  const isJudged = botTables >= FEWEST_TABLES_TO_JUDGE;

  /** Waits until every game has started. */
  async function open(count: number, people: number, level: BotLevel): Promise<Player[]> {
    const tables = await Promise.all(
      Array.from({ length: count }, async (_, table) => {
        await sleep(table * 10);
        return playTable(() => server.url, { seats: 4, people, level, thinkingMs: 150 });
      }),
    );
    const players = tables.flatMap((table) => table.players);
    while (players.some(({ log }) => log.views.length === 0)) await sleep(50);
    return players;
  }

  async function measure(level: BotLevel, duration: number): Promise<{ waits: number[]; moves: number }> {
    const withBots = await open(botTables, 1, level);
    const movesSoFar = (): number => sum(withBots.map(({ log }) => log.views.at(-1)?.at ?? 0));
    await sleep(WARM_UP_MS);
    const people = await open(TABLES_OF_PEOPLE, 4, level);
    const movesBefore = movesSoFar();
    const startedAt = people.map(({ log }) => log.acknowledged.length);
    const waitsSoFar = (): number[] =>
      people.flatMap(({ log }, person) => log.acknowledged.slice(startedAt[person]).map(({ ms }) => ms));
    await sleep(duration);
    while (waitsSoFar().length < FEWEST_WAITS) await sleep(50);
    const result = { waits: waitsSoFar(), moves: movesSoFar() - movesBefore };
    for (const player of [...withBots, ...people]) player.leave();
    return result;
  }

  // This run is thrown away. It gives the compiler time, and starts the bots' threads.
  await measure('hard', 1000);
  const results = { normal: { waits: [] as number[], moves: 0 }, hard: { waits: [] as number[], moves: 0 } };
  for (const level of ['normal', 'hard', 'hard', 'normal'] as const) {
    const { waits, moves } = await measure(level, isJudged ? 8000 : 2000);
    results[level].waits.push(...waits);
    results[level].moves += moves;
  }
  await server.kill();
  await redis.kill();

  const [normal, hard] = [percentile(results.normal.waits, 0.95), percentile(results.hard.waits, 0.95)];
  const ratio = hard / normal;
  console.log(
    `Beside ${botTables} tables of three bots, moves waited ${normal.toFixed(1)} ms with normal bots and ${hard.toFixed(1)} ms with hard ones (95th percentile): ${ratio.toFixed(2)} times as long.`,
  );
  console.log(`Those tables made ${results.normal.moves} and ${results.hard.moves} moves.`);
  if (!isJudged) console.log(`The ratio is judged only from ${FEWEST_TABLES_TO_JUDGE} tables.`);
  return [
    isJudged &&
      !(ratio <= LARGEST_RATIO) &&
      `Hard bots made moves wait more than ${LARGEST_RATIO} times as long.`,
    isJudged &&
      results.hard.moves < results.normal.moves / 4 &&
      'The hard bots hardly moved, so the run shows nothing.',
    server.output().includes('bot') && `A bot failed: ${server.output()}`,
  ].filter((fault) => fault !== false);
}
