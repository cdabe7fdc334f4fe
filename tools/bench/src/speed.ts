// Plays the same recorded games through each engine, in turns, and prints the ratios.
import { cpus } from 'node:os';
import { arena, heuristicBot } from '@gringo/bots';
import type { Bot, GameRecord, Rules } from '@gringo/core';
import { actor, peer, pure, SEATS, table } from './engines.js';
import { createRandom } from './families/family.js';
import { EXTREMES, shareBot } from './families/shares.js';
import { growth, startPure, startTable } from './growth.js';
import { leanGame } from './lean-peer.js';
import { tableMemory } from './memory.js';
import { peerGame } from './peer.js';
import { BUNDLES, bundleSize } from './size.js';
import { movesIn, movesPerSecond } from './timing.js';

const GAMES = 100;
const ROUNDS = 5;

async function recordGames(
  games: number,
  bots: readonly Bot[],
  rules?: Partial<Rules>,
): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  await arena({ bots, games, rules, seed: 'bench', onGame: (record) => records.push(record) });
  return records;
}

const print = (label: string, figure: string): void => console.log(`${label.padEnd(50)}${figure}`);
const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

/** Prints rates, each with its ratio to the fastest of the peers among them. */
function printRates(peers: Record<string, number>, own: Record<string, number>): void {
  const fastestPeer = Math.max(...Object.values(peers));
  for (const [label, rate] of Object.entries({ ...peers, ...own })) {
    const ratio = (rate / fastestPeer).toPrecision(3);
    print(label, `${rate.toLocaleString('en').padStart(10)} moves/s ${ratio.padStart(8)} ×`);
  }
  console.log();
}

function printSpeeds(records: readonly GameRecord[]): void {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(
    `${GAMES} four-seat games, ${movesIn(records)} moves, in CPU time, median of ${ROUNDS} rounds.\n`,
  );
  const engines = {
    phased: peer(peerGame),
    phasedWithViews: peer(peerGame, { withViews: true }),
    lean: peer(leanGame),
    leanWithViews: peer(leanGame, { withViews: true }),
    pure,
    actor,
    table,
  };
  const rates = movesPerSecond(engines, records, ROUNDS);
  printRates(
    { 'boardgame.io, phases and turn orders': rates.phased, 'boardgame.io, plain moves': rates.lean },
    { applyMove: rates.pure, 'the statechart actor': rates.actor },
  );
  printRates(
    {
      'boardgame.io, phases and four playerViews': rates.phasedWithViews,
      'boardgame.io, plain moves and four playerViews': rates.leanWithViews,
    },
    { 'a table and four views': rates.table },
  );
}

function printSizes(): void {
  for (const bundle of BUNDLES) {
    const size = bundleSize(bundle);
    const verdict = size > bundle.limit ? ': MISSED' : '';
    print(`${bundle.label}, bundled`, `${kB(size)} (target ${kB(bundle.limit)})${verdict}`);
  }
}

async function main(): Promise<void> {
  printSizes();
  if (process.argv.includes('--sizes')) return;

  console.log();
  const records = await recordGames(
    GAMES,
    SEATS.map((seed) => heuristicBot({ seed })),
  );
  printSpeeds(records);
  if (process.argv.includes('--speeds')) return;

  const { live, closed } = await tableMemory(records, ({ events }) => events);
  print('a table in mid-game, with four subscribers', kB(live));
  print('left after closing it', kB(Math.max(0, closed)));

  const builders = Array.from({ length: 7 }, (_, seat) =>
    shareBot({ ...EXTREMES.timid, builds: 5 }, createRandom(seat)),
  );
  const long = await recordGames(10, builders, { days: 7, toucansToWin: 5 });
  console.log(
    `\nThe last quarter's time over the second's, in games of ${Math.round(movesIn(long) / long.length)} moves:`,
  );
  print('applyMove', `${growth(startPure, long, 51).toFixed(2)} ×`);
  print('a table', `${growth(startTable, long, 31).toFixed(2)} ×`);
}

void main();
