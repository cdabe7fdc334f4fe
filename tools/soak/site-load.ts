// What the games site costs, and what tables of hard bots cost the other tables. It needs Linux, for /proc.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BotLevel } from '@gringo/bots';
import { STAY_MS } from '../../examples/server/src/protocol/messages.js';
import { type Player, seatPlayer } from './player.js';
import { scratchFolder } from './processes.js';
import { launchSite, startSiteTable } from './site-target.js';
import { percentile } from './soak.js';

const LARGEST_RATIO = 3;
const [BOT_TABLES, TABLES_OF_PEOPLE] = [100, 10];
/** A person watches three bots move before each move of their own. */
const WATCHING_MS = 3000;
const MOVE_EVERY_MS = 4000;

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const folder = scratchFolder();
process.on('exit', folder.remove);
const server = await launchSite({ DATA_DIR: folder.path });
const url = server.found;

interface Tables {
  readonly waits: () => number[];
  readonly moves: () => number;
  readonly leave: () => void;
}

async function open(count: number, people: number, level: BotLevel, thinkingMs: number): Promise<Tables> {
  const staying = new AbortController();
  const tables: Player[][] = [];
  for (let index = 0; index < count; index++) {
    const { places, stay } = await startSiteTable(url, people, { level });
    stay(() => url, staying.signal);
    tables.push(
      await Promise.all(places.map((place) => seatPlayer(place, (path, init) => fetch(url + path, init)))),
    );
  }
  const players = tables.flat();
  for (const player of players) player.play(thinkingMs);
  return {
    waits: () =>
      players.flatMap(({ log }) => log.sent.filter(({ answer }) => answer === 'ok').map(({ ms }) => ms)),
    moves: () => tables.reduce((sum, [first]) => sum + (first?.log.views.at(-1)?.at ?? 0), 0),
    leave() {
      staying.abort();
      for (const player of players) player.leave();
    },
  };
}

async function waitsBeside(level: BotLevel, duration: number): Promise<{ waits: number[]; moves: number }> {
  const withBots = await open(BOT_TABLES, 1, level, WATCHING_MS);
  await sleep(WATCHING_MS);
  const people = await open(TABLES_OF_PEOPLE, 4, level, 300);
  const before = withBots.moves();
  await sleep(duration);
  const result = { waits: people.waits(), moves: withBots.moves() - before };
  for (const tables of [withBots, people]) tables.leave();
  return result;
}

/** The kernel counts in hundredths of a second. */
function cpuMs(): number {
  const [user, system] = readFileSync(`/proc/${server.pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return 10 * (Number(user) + Number(system));
}

// The first run is thrown away: it gives the compiler time, and starts the bots' threads. The order of the others
// keeps a change in the machine's speed from favouring either level.
await waitsBeside('hard', 2000);
const results = { normal: { waits: [] as number[], moves: 0 }, hard: { waits: [] as number[], moves: 0 } };
for (const level of ['normal', 'hard', 'hard', 'normal'] as const) {
  const { waits, moves } = await waitsBeside(level, 10_000);
  results[level].waits.push(...waits);
  results[level].moves += moves;
}
console.log(
  `Beside ${BOT_TABLES} tables of a person and three bots, people's moves waited (95th percentile):`,
);
for (const [level, { waits, moves }] of Object.entries(results))
  console.log(`  ${level}: ${percentile(waits, 0.95).toFixed(1)} ms, while those tables made ${moves} moves`);
const ratio = percentile(results.hard.waits, 0.95) / percentile(results.normal.waits, 0.95);
console.log(`  ratio: ${ratio.toFixed(2)} (at most ${LARGEST_RATIO})`);

const tables = await open(BOT_TABLES, 4, 'normal', MOVE_EVERY_MS);
await sleep(20_000);
const [cpuBefore, movesBefore, seconds] = [cpuMs(), tables.moves(), 60];
await sleep(1000 * seconds);
const perTable = (amount: number): string => (amount / BOT_TABLES / seconds).toFixed(2);
const megabytes =
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1]) / 1000;
console.log(
  `A table of four people, with ${perTable(tables.moves() - movesBefore)} moves and ${4000 / STAY_MS} visits a second, ` +
    `costs ${perTable(cpuMs() - cpuBefore)} ms of CPU a second. The process holds ${megabytes.toFixed(0)} MB.`,
);

const faults = [
  !(ratio <= LARGEST_RATIO) && `Hard bots made moves wait more than ${LARGEST_RATIO} times as long.`,
  results.hard.moves < results.normal.moves / 4 && 'The hard bots hardly moved, so the run shows nothing.',
  server.output().includes('bot') && `A bot failed: ${server.output()}`,
].filter(Boolean);
for (const fault of faults) console.error(`error: ${fault}`);
process.exit(faults.length === 0 ? 0 : 1);
