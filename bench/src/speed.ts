// Plays the same recorded games through each engine, in turns, and prints the ratios.
import { cpus } from 'node:os';
import { arena, heuristicBot } from '@gringo/bots';
import type { Bot, GameRecord, Rules } from '@gringo/core';
import { actor, type Engine, peer, pure, SEATS, table } from './engines.js';
import { growth, median, startPure, startTable } from './growth.js';
import { tableMemory } from './memory.js';
import { POOL, sparringBot } from './pool.js';
import { bundleSize } from './size.js';

const GAMES = 100;
const ROUNDS = 7;
const LEAST_MS = 400;

async function recordGames(
  games: number,
  bots: readonly Bot[],
  rules?: Partial<Rules>,
): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  await arena({ bots, games, rules, seed: 'bench', onGame: (record) => records.push(record) });
  return records;
}

function movesIn(records: readonly GameRecord[]): number {
  return records.reduce((moves, record) => moves + record.moves.length, 0);
}

function movesPerSecond(engine: Engine, records: readonly GameRecord[], winners: readonly unknown[]): number {
  const began = performance.now();
  let passes = 0;
  for (; performance.now() - began < LEAST_MS; passes++) {
    for (const [game, record] of records.entries()) {
      if (engine(record) !== winners[game])
        throw new Error(`The engines disagree on the winner of game ${game}.`);
    }
  }
  return (passes * movesIn(records) * 1000) / (performance.now() - began);
}

const print = (label: string, figure: string): void => console.log(`${label.padEnd(50)}${figure}`);
const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

async function main(): Promise<void> {
  const records = await recordGames(
    GAMES,
    SEATS.map((seed) => heuristicBot({ seed })),
  );
  const winners = records.map(pure);
  const engines = { pure, actor, table, peer: peer(false), peerWithViews: peer(true) };
  type Name = keyof typeof engines;
  const rounds = Array.from({ length: ROUNDS }, () => {
    const rates = Object.entries(engines).map(([name, engine]) => [
      name,
      movesPerSecond(engine, records, winners),
    ]);
    return Object.fromEntries(rates) as Record<Name, number>;
  });
  const rate = (name: Name): string =>
    `${Math.round(median(rounds.map((round) => round[name])))
      .toLocaleString('en')
      .padStart(10)} moves/s`;
  const versus = (name: Name, base: Name): string =>
    `${rate(name)}   ${median(rounds.map((round) => round[name] / round[base])).toFixed(1)} ×`;

  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(
    `${GAMES} four-seat games, ${movesIn(records)} moves, median of ${ROUNDS} rounds. The engines agree on every winner.\n`,
  );
  print("boardgame.io's reducer", rate('peer'));
  print('applyMove', versus('pure', 'peer'));
  print('the statechart actor', versus('actor', 'peer'));
  print("boardgame.io's reducer and four playerViews", rate('peerWithViews'));
  print('a table and four views', versus('table', 'peerWithViews'));

  console.log();
  print(
    'the pure rules, bundled',
    kB(bundleSize('createGame, legalMoves, applyMove, viewFor', '@gringo/core')),
  );
  print('createTable with xstate, bundled', kB(bundleSize('createTable', '@gringo/headless')));
  const withViews = await tableMemory(records, ({ view }) => view);
  const withEvents = await tableMemory(records, ({ events }) => events);
  print('a table in mid-game, with four views', kB(withViews.live));
  print('and with four lists of events', kB(withEvents.live));
  print('left after closing it', kB(Math.max(0, withViews.closed, withEvents.closed)));

  const builders = Array.from({ length: 7 }, (_, seat) =>
    sparringBot({ ...POOL.timid, builds: 5 }, seat + 1),
  );
  const long = await recordGames(10, builders, { days: 7, toucansToWin: 5 });
  console.log(
    `\nThe last quarter's time over the second's, in games of ${Math.round(movesIn(long) / long.length)} moves:`,
  );
  print('applyMove', `${growth(startPure, long, 51).toFixed(2)} ×`);
  print('a table', `${growth(startTable, long, 31).toFixed(2)} ×`);
}

void main();
