import {
  FULL_HAND,
  type Holding,
  IN_HAND,
  NO_NIGHT,
} from '../../../../packages/bots/src/two-seats/holding.js';
import type { Play } from '../../../../packages/bots/src/two-seats/retell.js';
import { otherSide, type Position, type Side } from '../../../../packages/bots/src/two-seats/round.js';
import {
  indexOf,
  MOST_NEEDED,
  type PlayerFacts,
  type Situation,
  situationAfter,
} from '../../../../packages/bots/src/two-seats/situation.js';
import { firstHoldings } from './lines.js';
import { Outlook } from './outlook.js';
import { NO_NOISE, type Noise, Plan, type Sequel } from './plan.js';
import type { Stage } from './stages.js';

/** The challenger at the start of a round, with their Night or without it. */
interface Entry {
  readonly stage: Stage;
  readonly holding: Holding;
  readonly plan: Plan;
  readonly outlook: Outlook;
  readonly links: readonly Link[];
}

/** A way for a round to end, with the next rounds that the penalty's luck may lead to. */
interface Link extends Sequel {
  readonly targets: readonly { readonly outlook: Outlook; readonly chance: number }[];
}

const FRESH: PlayerFacts = { cards: FULL_HAND, needs: MOST_NEEDED, night: 1 };
const isFresh = ({ cards, needs }: PlayerFacts): boolean => cards === FRESH.cards && needs === FRESH.needs;
/** The share of games that begin at each later stage, as start positions and larger games do. */
const OTHER_STARTS = 1e-5;

/** An opponent who knows the solution's strategy, remembers every earlier round, and plays the best response. */
export class Challenger {
  /** Last rounds first, like the stages. */
  private readonly entries = new Map<string, Entry>();

  /** @param beliefs - How many beliefs they tell apart, when the solution has one card, two and three. */
  constructor(stages: readonly Stage[], beliefs: readonly number[]) {
    for (const stage of stages) {
      const { situation, line } = stage;
      const [solution, side] = [situation[stage.side], otherSide(stage.side)];
      for (const holding of firstHoldings(situation[side])) {
        const links = new Map<string, Link>();
        const sequelOf = (end: Position, night: Side | null): Sequel => {
          const next = situationAfter(situation, end, night);
          const key = JSON.stringify([end.turn, night, next]);
          const link = links.get(key) ?? this.link(stage, holding, end.turn, night, next);
          links.set(key, link);
          return link;
        };
        const plan = new Plan(line, holding, { side, solvedCards: solution.cards, sequelOf });
        const outlook = new Outlook(
          Number.isInteger(solution.night) ? 1 : (beliefs[solution.cards - 1] as number),
        );
        this.entries.set(keyOf(situation, stage.side, holding), {
          stage,
          holding,
          plan,
          outlook,
          links: [...links.values()],
        });
      }
    }
  }

  private link(
    { situation, side }: Stage,
    holding: Holding,
    traveller: Side,
    night: Side | null,
    next?: Situation,
  ): Link {
    const solutionTravels = traveller === side;
    if (!next) {
      const outlook = new Outlook(1);
      outlook.wins.fill(Number(solutionTravels !== (night === null)));
      return { outlook, nightSurvives: 1, targets: [] };
    }
    const nightLost = night === null ? 0 : 1 / situation[traveller].cards;
    const outlookWith = (held: Holding): Outlook => this.outlookOf(next, solutionTravels ? 0 : 1, held);
    const targets = [{ outlook: outlookWith(holding), chance: solutionTravels ? 1 : 1 - nightLost }];
    if (!solutionTravels && nightLost > 0)
      targets.push({ outlook: outlookWith(NO_NIGHT), chance: nightLost });
    return {
      outlook: new Outlook(outlookWith(holding).beliefs),
      nightSurvives: solutionTravels ? 1 - nightLost : 1,
      targets,
    };
  }

  outlookOf(situation: Situation, solvedSide: Side, holding: Holding): Outlook {
    return (this.entries.get(keyOf(situation, solvedSide, holding)) as Entry).outlook;
  }

  /**
   * Responds to the solution as it now stands, except in the `resting` stages, which keep their last values.
   *
   * @returns The share of new games that they win, starting every other one.
   */
  respond(noise: Noise, resting?: ReadonlySet<Stage>): number {
    for (const { stage, plan, outlook, links } of this.entries.values()) {
      if (resting?.has(stage)) continue;
      for (const link of links) pullWins(link);
      for (let index = 0; index < outlook.beliefs; index++) {
        plan.respond(outlook.beliefAt(index), noise);
        outlook.wins[2 * index] = plan.winWithout;
        outlook.wins[2 * index + 1] = plan.winWith;
      }
    }
    const winAs = (side: Side): number => this.outlookOf([FRESH, FRESH], side, IN_HAND).winAt(0, 1);
    return (winAs(0) + winAs(1)) / 2;
  }

  /** After {@link respond}, the chances of their choices in a real game, in which the solution is the rival. */
  chancesAt({ situation, rivalSide, path }: Play, holding: Holding, belief: number): number[] {
    const { plan } = this.entries.get(keyOf(situation, rivalSide, Math.min(holding, IN_HAND))) as Entry;
    plan.respond(belief, NO_NOISE);
    return plan.chancesAt(path.slice(1), holding);
  }

  /** After {@link respond}, sends games through every round, so that the lines show what each costs the solution. */
  play(noise: Noise, resting: ReadonlySet<Stage>): void {
    for (const { stage, plan, outlook, links } of [...this.entries.values()].reverse()) {
      if (resting.has(stage)) {
        outlook.flow.fill(0);
        continue;
      }
      const belief = stage.situation[stage.side].night;
      const starts = stage.situation.every(isFresh) ? 0.5 : OTHER_STARTS;
      outlook.addFlow(outlook.locate(belief), 0, starts * (1 - belief));
      outlook.addFlow(outlook.locate(belief), 1, starts * belief);
      for (let index = 0; index < outlook.beliefs; index++) {
        const [flowWithout = 0, flowWith = 0] = outlook.flow.subarray(2 * index);
        if (flowWithout + flowWith < OTHER_STARTS / 20) continue;
        plan.respond(outlook.beliefAt(index), noise);
        plan.follow(flowWithout, flowWith);
      }
      outlook.flow.fill(0);
      for (const link of links) pushFlow(link);
    }
  }
}

const keyOf = (situation: Situation, solvedSide: Side, holding: Holding): string =>
  `${indexOf(situation)} ${solvedSide} ${holding}`;

function pullWins({ outlook: { wins }, nightSurvives, targets }: Link): void {
  if (targets.length === 0) return;
  for (let at = 0; at < wins.length; at += 2) {
    let [without, withNight] = [0, 0];
    for (const { outlook, chance } of targets) {
      without += chance * (outlook.wins[at] as number);
      withNight += chance * (outlook.wins[at + 1] as number);
    }
    wins[at] = without;
    wins[at + 1] = without + nightSurvives * (withNight - without);
  }
}

function pushFlow({ outlook: { flow }, nightSurvives, targets }: Link): void {
  for (const { outlook, chance } of targets) {
    for (let at = 0; at < flow.length; at += 2) {
      const [without, withNight] = [flow[at] as number, flow[at + 1] as number];
      outlook.flow[at] = (outlook.flow[at] as number) + chance * (without + (1 - nightSurvives) * withNight);
      outlook.flow[at + 1] = (outlook.flow[at + 1] as number) + chance * nightSurvives * withNight;
    }
  }
  flow.fill(0);
}
