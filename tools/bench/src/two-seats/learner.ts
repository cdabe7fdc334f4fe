import { sum } from '../../../../packages/bots/src/random.js';
import type { Row } from './lines.js';

const MOMENTUM = 0.85;
const SCALE_MEMORY = 0.95;
const VISITS_MEMORY = 0.95;
/** No choice falls further than this behind the best, in log odds, so that it can still come back. */
const FLOOR = -8;

/** Improves one row of the solution by Adam's method, which gives rare decisions as large a step as common ones. */
export class Learner {
  /** How often a game has lately come to this row. */
  visits = 0;
  private isRounded = false;
  private steps = 0;
  private readonly choices: { logOdds: number; trend: number; scale: number }[];

  constructor(readonly row: Row) {
    this.choices = row.choices.map(() => ({ logOdds: 0, trend: 0, scale: 0 }));
  }

  /** Moves the row's chances towards the choices that gain, and clears its counts. */
  step(size: number): void {
    const { row, choices } = this;
    this.visits += (1 - VISITS_MEMORY) * (row.visits - this.visits);
    this.steps += 1;
    if (!this.isRounded) {
      const warmth = 1 - SCALE_MEMORY ** this.steps;
      let best = Number.NEGATIVE_INFINITY;
      choices.forEach((choice, index) => {
        const gain = row.gains[index] as number;
        choice.trend += (1 - MOMENTUM) * (gain - choice.trend);
        choice.scale += (1 - SCALE_MEMORY) * (gain ** 2 - choice.scale);
        choice.logOdds += (size * choice.trend) / (Math.sqrt(choice.scale / warmth) + 1e-15);
        best = Math.max(best, choice.logOdds);
      });
      for (const choice of choices) choice.logOdds = Math.max(FLOOR, choice.logOdds - best);
      row.chances = normalised(choices.map(({ logOdds }) => Math.exp(logOdds)));
    }
    row.visits = 0;
    row.gains.fill(0);
  }

  /** Rounds the chances to whole numbers of tickets for good. */
  round(tickets: number): void {
    if (this.isRounded) return;
    this.isRounded = true;
    const owed = this.row.chances.map((chance) => chance * tickets);
    const given = owed.map(Math.floor);
    while (sum(given) < tickets) {
      const short = owed.map((due, index) => due - (given[index] as number));
      const neediest = short.indexOf(Math.max(...short));
      given[neediest] = (given[neediest] as number) + 1;
    }
    this.row.chances = normalised(given);
  }
}

function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
