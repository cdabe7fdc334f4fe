// Plays the same recorded games on gringo/server and on boardgame.io's server, each in a process of its own.
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { arena, heuristicBot } from '@gringo/bots';
import type { GameRecord } from '@gringo/core';
import { startPostgres } from '../../../soak/postgres.js';
import { launch, type Process } from '../../../soak/processes.js';
import { percentile } from '../../../soak/soak.js';
import { SEATS } from '../engines.js';
import { median } from '../growth.js';
import { movesIn } from '../timing.js';
import { type OpenGame, openOwn, openPeer } from './clients.js';
import { PEER_GAMES } from './peer-games.js';
import { playOnline } from './play.js';

const GAMES = 30;
const ROUNDS = 3;
const THINKING_MS = 300;

const print = (label: string, figure: string): void => console.log(`${label.padEnd(50)}${figure}`);

function start(name: 'own' | 'peer', env: Record<string, string> = {}): Promise<Process> {
  const file = fileURLToPath(new URL(`../../dist/online/${name}-server.cjs`, import.meta.url));
  return launch(process.execPath, [file], { NODE_ENV: 'production', ...env }, /online at (\S+)/);
}

/** The server's CPU for a move, in milliseconds, with all these games at once. Dealing and connecting count too. */
async function cpuOf(open: OpenGame, { found }: Process, records: readonly GameRecord[]): Promise<number> {
  const read = async (): Promise<number> => {
    const { user, system } = await (await fetch(`${found}/cpu`)).json();
    return (user + system) / 1000;
  };
  const before = await read();
  await Promise.all(records.map((record) => playOnline(open, [found], record)));
  return ((await read()) - before) / movesIn(records);
}

async function printCpu(records: readonly GameRecord[]): Promise<void> {
  const [own, phased, lean] = await Promise.all([start('own'), start('peer'), start('peer')]);
  const runs = [
    { label: 'boardgame.io, phases and turn orders', open: openPeer(PEER_GAMES.phased), server: phased },
    { label: 'boardgame.io, plain moves', open: openPeer(PEER_GAMES.lean), server: lean },
    { label: 'gringo/server', open: openOwn, server: own },
  ].map((run) => ({ ...run, times: [] as number[] }));
  // The first round is a warm-up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { open, server, times } of runs)
      times.push(await cpuOf(open, server, records.slice(0, GAMES)));
  }
  const figures = runs.map(({ label, times }) => ({ label, ms: median(times.slice(1)) }));
  figures.push({ label: `gringo/server, ${records.length} games`, ms: await cpuOf(openOwn, own, records) });
  const cheapestPeer = Math.min(...figures.slice(0, 2).map(({ ms }) => ms));
  console.log(
    `The server's CPU for a move, with four clients at each of ${GAMES} games. Median of ${ROUNDS} rounds.`,
  );
  for (const { label, ms } of figures)
    print(label, `${ms.toFixed(2)} ms ${(ms / cheapestPeer).toFixed(2).padStart(8)} ×`);
  await Promise.all(runs.map(({ server }) => server.kill()));
}

async function printDelay(records: readonly GameRecord[]): Promise<void> {
  const postgres = await startPostgres();
  const servers = await Promise.all([0, 1].map(() => start('own', { DATABASE_URL: postgres.url })));
  const origins = servers.map(({ found }) => found);
  const played = await Promise.all(
    records.map((record) => playOnline(openOwn, origins, record, THINKING_MS)),
  );
  console.log(`\nFrom a send until a rival hears, at ${records.length} games on two hosts and Postgres.`);
  for (const [label, hops] of Object.entries({ 'at the same host': 0, 'at the other host': 1 })) {
    const times = played
      .flat()
      .flatMap(({ from, to, ms }) => (from !== to && (from + to) % 2 === hops ? ms : []));
    print(
      label,
      `${median(times).toFixed(0)} ms, and ${percentile(times, 0.95).toFixed(0)} ms at the 95th percentile`,
    );
  }
  await Promise.all(servers.map(({ kill }) => kill()));
  await postgres.stop();
}

// Exiting stops every process that was started.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const records: GameRecord[] = [];
const bots = SEATS.map((seed) => heuristicBot({ seed }));
await arena({ bots, games: 10 * GAMES, seed: 'bench', onGame: (record) => records.push(record) });
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
await printCpu(records);
await printDelay(records.slice(0, GAMES));
