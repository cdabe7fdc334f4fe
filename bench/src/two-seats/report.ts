// Prints how far the shipped two-seat base is from unbeatable, and how `searchBot` does at two seats.
import { parseArgs } from 'node:util';
import { arena, searchBot } from '@gringo/bots';
import type { Bot } from '@gringo/core';
import { baseChances } from '../../../packages/bots/src/two-seats/base.js';
import { changingRivals } from '../opponents.js';
import { bundleSize, TWO_SEATS } from '../size.js';
import { createRandom } from '../styles.js';
import { Challenger } from './challenger.js';
import { solvePlainly } from './plain-solver.js';
import { makeStages } from './stages.js';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function bestResponse(beliefs: number): string {
  const challenger = new Challenger(makeStages(baseChances), [beliefs, beliefs, beliefs]);
  const wins = challenger.respond({ temperature: 1e-9, slips: 0 });
  return `A best response that remembers, with ${beliefs} beliefs, wins ${(wins * 100).toFixed(2)}% against the base`;
}

async function match(name: string, games: number): Promise<string> {
  const { rivals, replace } =
    name === 'solver'
      ? { rivals: [solvePlainly()(createRandom(102))], replace: undefined }
      : changingRivals(name, 1);
  const bots: Bot[] = [searchBot({ seed: 101 }), ...rivals];
  const [{ rate = 0, interval = [] } = {}] = await arena({ bots, games, seed: 'report', onGame: replace });
  return `search against ${name}, ${games} games: wins ${percent(rate)} (${interval.map(percent).join(' to ')})`;
}

async function main(): Promise<void> {
  const { against, games, beliefs } = parseArgs({
    options: {
      against: { type: 'string', default: 'solver,random,heuristic,plain,sound' },
      games: { type: 'string', default: '2000' },
      beliefs: { type: 'string', default: '49,193' },
    },
  }).values;
  console.log(`The base and the code that plays it add ${(bundleSize(TWO_SEATS) / 1000).toFixed(1)} kB`);
  for (const count of beliefs.split(',').filter(Boolean).map(Number)) {
    if (!Number.isSafeInteger(count) || count < 2) throw new Error('--beliefs lists whole numbers from 2.');
    console.log(bestResponse(count));
  }
  for (const name of against.split(',').filter(Boolean)) console.log(await match(name, Number(games)));
}

main().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
