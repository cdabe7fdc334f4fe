// Fits the weights in packages/bots/src/search/win-chance.ts to who wins, and prints them. The games are played with
// the weights as they are, so each run moves them a little.
import { parseArgs } from 'node:util';
import { WEIGHTS, type Weights, winChanceIn } from '../../../../packages/bots/src/search/win-chance.js';
import { describeCalibration } from '../calibration.js';
import { type Sample, sampleGame } from './samples.js';

const NAMES = Object.keys(WEIGHTS) as (keyof Weights)[];
const STEPS = 8;
/** Pulls each weight towards 0, which matters only to one that the games say little about. */
const RIDGE = 1;
const NUDGE = 1e-5;

const chanceOf = ({ view, reputations }: Sample, weights: Weights): number =>
  winChanceIn(view, reputations, weights);
const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

/** One Gauss-Newton step of logistic regression. */
function improve(weights: Weights, samples: readonly Sample[]): Weights {
  const nudged = NAMES.map((name) => ({ ...weights, [name]: weights[name] + NUDGE }));
  let equations = NAMES.map((name) => [
    ...NAMES.map((other) => (other === name ? RIDGE : 0)),
    -RIDGE * weights[name],
  ]);
  for (const sample of samples) {
    const chance = chanceOf(sample, weights);
    const slopes = nudged.map((each) => (logOdds(chanceOf(sample, each)) - logOdds(chance)) / NUDGE);
    const terms = [...slopes.map((slope) => slope * chance * (1 - chance)), Number(sample.won) - chance];
    equations = equations.map((row, index) => addTimes(row, terms, slopes[index] as number));
  }
  const changes = solve(equations);
  return Object.fromEntries(
    NAMES.map((name, index) => [name, weights[name] + (changes[index] as number)]),
  ) as Weights;
}

/** Gauss-Jordan elimination. Each row ends with its right-hand side. */
function solve(equations: readonly number[][]): number[] {
  let rows = equations;
  for (const column of equations.keys()) {
    const unscaled = rows[column] as number[];
    const pivot = unscaled.map((value) => value / (unscaled[column] as number));
    rows = rows.map((row, index) =>
      index === column ? pivot : addTimes(row, pivot, -(row[column] as number)),
    );
  }
  return rows.map((row) => row.at(-1) as number);
}

function addTimes(row: readonly number[], added: readonly number[], times: number): number[] {
  return row.map((value, index) => value + times * (added[index] as number));
}

async function main(): Promise<void> {
  const { games } = parseArgs({ options: { games: { type: 'string', default: '2500' } } }).values;
  if (!(Number(games) >= 1)) throw new Error('--games must be a number from 1.');
  const samples: Sample[] = [];
  for (let game = 0; game < Number(games); game++) samples.push(...(await sampleGame(game)));

  let weights: Weights = WEIGHTS;
  for (let step = 0; step < STEPS; step++) weights = improve(weights, samples);
  for (const name of NAMES) console.log(`${name}: ${weights[name].toFixed(2)},`);
  const forecasts = samples.map((sample) => ({ chance: chanceOf(sample, weights), happened: sample.won }));
  console.log(describeCalibration('On the same games', forecasts));
}

main().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
