// Prints how far the shipped two-seat base is from unbeatable, and how `searchBot` does at two seats.
import { parseArgs } from 'node:util';
import { arena, searchBot } from '@gringo/bots';
import type { Bot } from '@gringo/core';
import { createRandom } from '../../../../packages/bots/src/random.js';
import { baseChances } from '../../../../packages/bots/src/two-seats/base.js';
import { changingRivals } from '../opponents.js';
import { Challenger } from './challenger.js';
import { solvePlainly } from './plain-solver.js';
import { NO_NOISE } from './plan.js';
import { baseBot, challengerBot } from './players.js';
import { makeStages } from './stages.js';

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** Far more than the base was solved against, so that it cannot profit from the gaps between them. */
const BELIEFS = 97;

async function play(label: string, bots: Bot[], games: number, onGame?: () => void): Promise<void> {
  const [{ rate = 0, interval = [] } = {}] = await arena({ bots, games, seed: 'report', onGame });
  console.log(`${label}, ${games} games: wins ${percent(rate)} (${interval.map(percent).join(' to ')})`);
}

async function measureBase(games: number): Promise<void> {
  const challenger = new Challenger(makeStages(baseChances), [BELIEFS, BELIEFS, BELIEFS]);
  console.log(`the best response against the base, computed: wins ${percent(challenger.respond(NO_NOISE))}`);
  const bots = [challengerBot(challenger, createRandom(101)), baseBot(createRandom(102))];
  await play('the best response against the base', bots, games);
}

function measureSearch(name: string, games: number): Promise<void> {
  const { rivals, replace } =
    name === 'solver'
      ? { rivals: [solvePlainly()(createRandom(102))], replace: undefined }
      : changingRivals(name, 1);
  return play(`search against ${name}`, [searchBot({ seed: 101 }), ...rivals], games, replace);
}

async function main(): Promise<void> {
  const { against, games } = parseArgs({
    options: {
      against: { type: 'string', default: 'base,solver,random,heuristic,plain,sound' },
      games: { type: 'string', default: '2000' },
    },
  }).values;
  for (const name of against.split(',')) {
    await (name === 'base' ? measureBase(Number(games)) : measureSearch(name, Number(games)));
  }
}

main().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
