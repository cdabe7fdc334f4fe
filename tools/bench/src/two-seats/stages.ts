import { SIDES, type Side } from '../../../../packages/bots/src/two-seats/round.js';
import { listSituations, type Situation } from '../../../../packages/bots/src/two-seats/situation.js';
import type { solvedChances } from '../../../../packages/bots/src/two-seats/solution.js';
import { firstHoldings, firstLine, type Line, makeRows, type Row, type Rows, spreadReach } from './lines.js';

/** One round as the solution plays it. */
export interface Stage {
  readonly situation: Situation;
  /** The solution's side. */
  readonly side: Side;
  readonly line: Line;
  readonly rows: Rows;
}

/** Every round costs a card or earns a Toucan, so this falls from each round to the next. */
const distanceToEnd = ([starter, other]: Situation): number =>
  starter.cards + starter.needs + other.cards + other.needs;

/** All the stages, last rounds first. The solution begins with this strategy and, where that is silent, plays at random. */
export function makeStages(strategy?: typeof solvedChances): Stage[] {
  const situations = listSituations().sort((a, b) => distanceToEnd(a) - distanceToEnd(b));
  return situations.flatMap((situation) =>
    SIDES.map((side) => {
      const line = firstLine(situation);
      const rows = makeRows(line.position, side, situation[side]);
      for (const [position, byHolding] of rows) {
        for (const [holding, row] of byHolding)
          row.chances = strategy?.(situation, position, holding) ?? row.chances;
      }
      for (const holding of firstHoldings(situation[side])) line.reach[holding] = 1;
      spreadReach(line, rows);
      return { situation, side, line, rows };
    }),
  );
}

export function rowsIn({ rows }: Stage): Row[] {
  return [...rows.values()].flatMap((byHolding) => [...byHolding.values()]);
}
