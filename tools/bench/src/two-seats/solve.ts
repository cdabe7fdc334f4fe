// Solves the game for two seats, and writes the table that `searchBot` plays from. Nothing in it is random.
// Each step works out a best response that remembers earlier rounds, and moves the solution to lose less to it.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Challenger } from './challenger.js';
import { Learner } from './learner.js';
import { gatherGains, spreadReach } from './lines.js';
import { makeStages, rowsIn, type Stage } from './stages.js';
import { TICKETS, tableSource } from './table-source.js';

const TABLE = '../../packages/bots/src/two-seats/table.ts';
const BELIEFS = [13, 9, 9];
/** The challenger's blind choices teach the solution to answer moves that no good player makes. */
const SLIPS = 0.003;
/** Most stages are rare and would take most of the time, so after the first steps they mostly rest. */
const RARE = { visits: 3e-4, afterStep: 30, wakeEvery: 5 };
/** Rare decisions are rounded first and most coarsely, so that the common ones can make up for them. */
const ROUNDING = [
  { progress: 0.7, visits: 3e-6, tickets: 8 },
  { progress: 0.75, visits: 1e-4, tickets: 16 },
  { progress: 0.82, visits: 3e-3, tickets: TICKETS },
  { progress: 0.92, visits: 3e-2, tickets: TICKETS },
  { progress: 1, visits: Number.POSITIVE_INFINITY, tickets: TICKETS },
];

const steps = Number(parseArgs({ options: { steps: { type: 'string', default: '500' } } }).values.steps);
if (!Number.isSafeInteger(steps) || steps < 1) throw new Error('--steps must be a whole number from 1.');

const stages = makeStages();
const challenger = new Challenger(stages, BELIEFS);
const learners = new Map(stages.map((stage) => [stage, rowsIn(stage).map((row) => new Learner(row))]));
const learnersOf = (stage: Stage): Learner[] => learners.get(stage) ?? [];
const isRare = (stage: Stage): boolean => learnersOf(stage).every(({ visits }) => visits < RARE.visits);

function improve(step: number): number {
  const falling = (first: number, last: number): number => first * (last / first) ** (step / steps);
  const noise = { temperature: falling(0.015, 0.002), slips: SLIPS };
  const stepSize = falling(0.35, 0.02);
  const resting = new Set(step > RARE.afterStep && step % RARE.wakeEvery > 0 ? stages.filter(isRare) : []);
  const wins = challenger.respond(noise, resting);
  challenger.play(noise, resting);
  for (const stage of stages.filter((each) => !resting.has(each))) {
    gatherGains(stage.line, stage.rows);
    for (const learner of learnersOf(stage)) learner.step(stepSize);
    spreadReach(stage.line, stage.rows);
  }
  return wins;
}

let step = 0;
for (const { progress, visits, tickets } of ROUNDING) {
  while (step < progress * steps) {
    const wins = improve(++step);
    if (step % 25 === 0)
      console.log(`Step ${step} of ${steps}: the challenger wins ${(wins * 100).toFixed(2)}%`);
  }
  for (const stage of stages) {
    for (const learner of learnersOf(stage)) if (learner.visits < visits) learner.round(tickets);
    spreadReach(stage.line, stage.rows);
  }
}
challenger.respond({ temperature: 0.01, slips: SLIPS });
writeFileSync(TABLE, tableSource(stages, challenger));
