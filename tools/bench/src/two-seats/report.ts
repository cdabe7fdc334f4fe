// Prints how far the shipped two-seat solution is from unbeatable, and how `searchBot` does at two seats.
import { parseArgs } from 'node:util';
import { arena, type Standing, searchBot } from '@gringo/bots';
import type { Bot } from '@gringo/core';
import { createRandom } from '../../../../packages/bots/src/random.js';
import { solvedChances } from '../../../../packages/bots/src/two-seats/solution.js';
import { describeRate, percent, runCommand } from '../command.js';
import { changingRivals } from '../opponents.js';
import { Challenger } from './challenger.js';
import { solvePlainly } from './plain-solver.js';
import { NO_NOISE } from './plan.js';
import { challengerBot, solvedBot } from './players.js';
import { makeStages } from './stages.js';

/** Far more than the solution was made against, so that it cannot profit from the gaps between them. */
const BELIEFS = 97;

async function play(label: string, bots: Bot[], games: number, onGame?: () => void): Promise<void> {
  const [standing] = await arena({ bots, games, seed: 'report', onGame });
  console.log(`${label}, ${games} games: wins ${describeRate(standing as Standing)}`);
}

async function measureSolution(games: number): Promise<void> {
  const challenger = new Challenger(makeStages(solvedChances), [BELIEFS, BELIEFS, BELIEFS]);
  console.log(
    `the best response against the solution, computed: wins ${percent(challenger.respond(NO_NOISE))}`,
  );
  const bots = [challengerBot(challenger, createRandom(101)), solvedBot(createRandom(102))];
  await play('the best response against the solution', bots, games);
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
      against: { type: 'string', default: 'solution,solver,random,heuristic,plain,sound' },
      games: { type: 'string', default: '2000' },
    },
  }).values;
  for (const name of against.split(',')) {
    await (name === 'solution' ? measureSolution(Number(games)) : measureSearch(name, Number(games)));
  }
}

runCommand(main);
