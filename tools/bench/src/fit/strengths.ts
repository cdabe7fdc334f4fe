// Logistic regression of who won on how their game stood.
import {
  type Prospect,
  type Strengths,
  tempered,
  winChanceIn,
} from '../../../../packages/bots/src/search/win-chance.js';

/** How a game stood for one player, and how it ended for them. */
export interface Sample {
  readonly prospect: Prospect;
  /** Added to the logarithm of the odds that the prospect gives. */
  readonly offset: number;
  readonly won: boolean;
}

type Name = keyof Strengths;

const STEPS = 8;
const NUDGE = 1e-5;

export const logOdds = (chance: number): number => Math.log(chance / (1 - chance));

const chanceAt = (score: number): number => 1 / (1 + Math.exp(-score));

function scoreOf({ prospect, offset }: Sample, weights: Strengths): number {
  const chance = chanceAt(logOdds(winChanceIn(prospect, weights)) + offset);
  return logOdds(tempered(chance, prospect.rivals.length, weights));
}

/**
 * Fits the named weights, by Gauss-Newton steps, and leaves the others as they are.
 *
 * @param ridge - How firmly each weight is held near where it started.
 */
export function fitStrengths(
  start: Strengths,
  names: readonly Name[],
  samples: readonly Sample[],
  ridge: number,
): Strengths {
  let weights = start;
  for (let step = 0; step < STEPS; step++) {
    const nudged = names.map((name) => ({ ...weights, [name]: weights[name] + NUDGE }));
    let equations = names.map((name) => [
      ...names.map((other) => (other === name ? ridge : 0)),
      ridge * (start[name] - weights[name]),
    ]);
    for (const sample of samples) {
      const [score = 0, ...others] = [weights, ...nudged].map((each) => scoreOf(sample, each));
      const chance = chanceAt(score);
      const slopes = others.map((other) => (other - score) / NUDGE);
      const terms = [...slopes.map((slope) => slope * chance * (1 - chance)), Number(sample.won) - chance];
      equations = equations.map((row, index) => addTimes(row, terms, slopes[index] as number));
    }
    const changes = solve(equations);
    const changed = names.map((name, index) => [name, weights[name] + (changes[index] as number)]);
    weights = { ...weights, ...Object.fromEntries(changed) };
  }
  return weights;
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
