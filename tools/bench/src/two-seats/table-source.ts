import { FULL_HAND, IN_HAND, NO_NIGHT } from '../../../../packages/bots/src/two-seats/holding.js';
import { decisionsIn, valueIndexOf } from '../../../../packages/bots/src/two-seats/layout.js';
import type { Position } from '../../../../packages/bots/src/two-seats/round.js';
import {
  firstFacts,
  indexOf,
  listSituations,
  type Situation,
} from '../../../../packages/bots/src/two-seats/situation.js';
import type { Challenger } from './challenger.js';
import { firstHoldings, type Line, type Row } from './lines.js';
import type { Stage } from './stages.js';

/** Every chance in the table is a whole number of these. */
export const TICKETS = 32;

/** The source of the shipped table, from a solution whose chances are all rounded, and a challenger's answer to it. */
export function tableSource(stages: readonly Stage[], challenger: Challenger): string {
  const lines = listSituations().map((situation) =>
    lineFor(
      situation,
      stages.filter((stage) => indexOf(stage.situation) === indexOf(situation)),
    ),
  );
  return `// Written by \`npm run solve\`. Do not edit.

/**
 * A line for each situation, with a word for each of its decisions. A word has a base-36 digit for each choice: its
 * weight. Zeros at the end are left out, and so is the word for a decision that the solution's own play never leads to.
 */
export const STRATEGY: readonly string[] = ${JSON.stringify(lines)};

/** The starter's chance to win, in hundredths. */
export const VALUES: readonly number[] = ${JSON.stringify(valuesFrom(challenger))};
`;
}

function lineFor(situation: Situation, stages: readonly Stage[]): string {
  const reached = new Set<Row>();
  const mark = ({ position, reach, branches }: Line, stage: Stage): void => {
    for (const [holding, row] of stage.rows.get(position) ?? []) if (reach[holding]) reached.add(row);
    for (const branch of branches.values()) mark(branch, stage);
  };
  for (const stage of stages) mark(stage.line, stage);
  const rowsAt = (position: Position) =>
    stages.find(({ side }) => side === position.turn)?.rows.get(position);
  const rows = decisionsIn(situation).map(({ position, holding }) => rowsAt(position)?.get(holding) as Row);
  return rows
    .map((row) => (reached.has(row) ? wordFor(row) : ''))
    .join(' ')
    .trimEnd();
}

function wordFor({ chances }: Row): string {
  let weights = chances.map((chance) => Math.round(chance * TICKETS));
  while (weights.every((weight) => weight % 2 === 0)) weights = weights.map((weight) => weight / 2);
  return weights
    .map((weight) => weight.toString(36))
    .join('')
    .replace(/0+$/, '');
}

/** The values of the situations in which only the numbers of cards are known, with the solution as the starter. */
function valuesFrom(challenger: Challenger): number[] {
  const values: number[] = [];
  for (const listed of listSituations()) {
    const [starter, other] = listed;
    const situation: Situation = [
      firstFacts(starter.cards, starter.needs),
      firstFacts(other.cards, other.needs),
    ];
    for (const own of [NO_NIGHT, IN_HAND]) {
      for (const theirs of firstHoldings(situation[1])) {
        if (own === NO_NIGHT && starter.cards === FULL_HAND) continue;
        const outlook = challenger.outlookOf(situation, 0, theirs);
        const loses = outlook.winAt(outlook.locate(situation[0].night), own === NO_NIGHT ? 0 : 1);
        values[valueIndexOf(situation, [own, theirs])] = Math.round(100 * (1 - loses));
      }
    }
  }
  return Array.from(values, (value) => value ?? 0);
}
