import type { GameRecord } from '@gringo/core';
import { type Engine, pure } from './engines.js';
import { median } from './growth.js';

const GAMES_IN_A_BATCH = 5;
const LEAST_MS = 15;

/** The process's own time, which other programs on the machine do not add to. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function movesIn(records: readonly GameRecord[]): number {
  return records.reduce((moves, record) => moves + record.moves.length, 0);
}

/** The time of one pass through the games. It throws if the engine ends one with another winner. */
function timeOf(engine: Engine, records: readonly GameRecord[]): number {
  const winners = records.map(pure);
  const began = cpuMs();
  let passes = 0;
  do {
    // Each burst is as long as all before it, so a fast engine does not spend its time reading the clock.
    for (let left = Math.max(1, passes); left > 0; left--, passes++) {
      const wrong = records.find((record, game) => engine(record) !== winners[game]);
      if (wrong) throw new Error(`The engines disagree on the winner of game ${wrong.options.seed}.`);
    }
  } while (cpuMs() - began < LEAST_MS);
  return (cpuMs() - began) / passes;
}

/**
 * Each engine's moves a second, to three digits. The machine's speed drifts by more than some engines differ, so
 * they take turns every few games, in an order that rotates. Each batch of games counts with its median time.
 */
export function movesPerSecond<Name extends string>(
  engines: Record<Name, Engine>,
  records: readonly GameRecord[],
  rounds: number,
): Record<Name, number> {
  const runs = Object.entries<Engine>(engines).map(([name, engine]) => ({ name, engine, ms: 0 }));
  // Otherwise whichever engine ran first would pay for compiling the code that they share.
  for (const { engine } of runs) timeOf(engine, records);
  for (let first = 0; first < records.length; first += GAMES_IN_A_BATCH) {
    const batch = records.slice(first, first + GAMES_IN_A_BATCH);
    const order = runs.map((run) => ({ run, times: [] as number[] }));
    for (let round = 0; round < rounds; round++) {
      for (const { run, times } of order) times.push(timeOf(run.engine, batch));
      order.push(...order.splice(0, 1));
    }
    for (const { run, times } of order) run.ms += median(times);
  }
  const rates = runs.map(({ name, ms }) => [name, Number(((movesIn(records) * 1000) / ms).toPrecision(3))]);
  return Object.fromEntries(rates);
}
