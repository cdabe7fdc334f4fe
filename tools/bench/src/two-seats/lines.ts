import { type Holding, IN_HAND, NO_NIGHT } from '../../../../packages/bots/src/two-seats/holding.js';
import type { Choice, Position, Side } from '../../../../packages/bots/src/two-seats/round.js';
import {
  firstPosition,
  type PlayerFacts,
  type Situation,
} from '../../../../packages/bots/src/two-seats/situation.js';

/** One public history of a round. The solution sees only its position, but a best response sees all of it. */
export interface Line {
  readonly position: Position;
  readonly branches: Map<Position, Line>;
  /** By the solution's holding: the chance that the solution makes its moves of this line. */
  readonly reach: Float64Array;
  /** By the solution's holding: what the challenger wins from here on, weighted by how often they come here. */
  readonly cost: Float64Array;
  /** How often the challenger makes their moves of this line, against a solution without its Night and with it. */
  readonly arrivals: [number, number];
}

/** The solution's chances at one position with one holding, with room for what a solver learns about them. */
export interface Row {
  readonly choices: readonly Choice[];
  chances: readonly number[];
  /** By choice: how much more of the game the solution would win if it always made that choice here. */
  readonly gains: number[];
  /** How often a game comes here. */
  visits: number;
}

export type Rows = Map<Position, Map<Holding, Row>>;

const HOLDINGS = 6;

export function firstLine(situation: Situation): Line {
  const unfold = (position: Position): Line => {
    const nexts = new Set([...position.choices.values()].flat().map(({ next }) => next));
    const branches = new Map([...nexts].map((next) => [next, unfold(next)]));
    return {
      position,
      branches,
      reach: new Float64Array(HOLDINGS),
      cost: new Float64Array(HOLDINGS),
      arrivals: [0, 0],
    };
  };
  return unfold(firstPosition(situation));
}

/** What a player may hold as the round begins. */
export function firstHoldings({ night }: PlayerFacts): Holding[] {
  return [...(night < 1 ? [NO_NIGHT] : []), ...(night > 0 ? [IN_HAND] : [])];
}

/** A row for each decision that this side can face, in which all choices are equally likely. */
export function makeRows(first: Position, side: Side, standing: PlayerFacts): Rows {
  const rows: Rows = new Map();
  const seen = new Set<Position>();
  const addRows = (position: Position): void => {
    if (seen.has(position)) return;
    seen.add(position);
    const held = [...position.choices].filter(([holding]) =>
      holding === NO_NIGHT ? standing.night < 1 : standing.night > 0,
    );
    if (position.turn === side && !position.isOver)
      rows.set(position, new Map(held.map(([holding, choices]) => [holding, makeRow(choices)])));
    for (const { next } of [...position.choices.values()].flat()) addRows(next);
  };
  addRows(first);
  return rows;
}

function makeRow(choices: readonly Choice[]): Row {
  return { choices, chances: choices.map(() => 1 / choices.length), gains: choices.map(() => 0), visits: 0 };
}

/** Works out `reach` for every line below this one, and clears the rest. */
export function spreadReach(line: Line, rows: Rows): void {
  const own = rows.get(line.position);
  line.cost.fill(0);
  line.arrivals.fill(0);
  for (const { reach } of line.branches.values()) {
    if (own) reach.fill(0);
    else reach.set(line.reach);
  }
  for (const [holding, { choices, chances }] of own ?? []) {
    choices.forEach((choice, index) => {
      const { reach } = line.branches.get(choice.next) as Line;
      reach[choice.holding] = (line.reach[holding] as number) * (chances[index] as number);
    });
  }
  for (const branch of line.branches.values()) spreadReach(branch, rows);
}

/** Carries `cost` up from the ends of the round, and adds to each row's `gains` on the way. */
export function gatherGains(line: Line, rows: Rows): void {
  const own = rows.get(line.position);
  const { cost, reach, branches } = line;
  for (const branch of branches.values()) {
    gatherGains(branch, rows);
    if (own) continue;
    for (let holding = 0; holding < HOLDINGS; holding++)
      cost[holding] = (cost[holding] as number) + (branch.cost[holding] as number);
  }
  for (const [holding, row] of own ?? []) {
    const { choices, chances, gains } = row;
    row.visits += (reach[holding] as number) * line.arrivals[holding === NO_NIGHT ? 0 : 1];
    const costs = choices.map((choice) => branches.get(choice.next)?.cost[choice.holding] as number);
    const mean = costs.reduce((total, each, index) => total + each * (chances[index] as number), 0);
    cost[holding] = mean;
    costs.forEach((each, index) => {
      gains[index] = (gains[index] as number) + (reach[holding] as number) * (mean - each);
    });
  }
}
