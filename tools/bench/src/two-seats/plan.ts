import { type Holding, holdingsOf, NO_NIGHT } from '../../../../packages/bots/src/two-seats/holding.js';
import {
  bySide,
  nightMet,
  otherSide,
  type Position,
  type Side,
} from '../../../../packages/bots/src/two-seats/round.js';
import type { Line } from './lines.js';
import type { Outlook } from './outlook.js';

/** What follows one way for a round to end. */
export interface Sequel {
  readonly outlook: Outlook;
  /** The chance that a Night of the solution's survives this ending. */
  readonly nightSurvives: number;
}

/** What the challenger needs to know of the round that they plan. */
export interface Setting {
  readonly side: Side;
  readonly solvedCards: number;
  readonly sequelOf: (end: Position, night: Side | null) => Sequel;
}

/** How far a challenger strays from the best response, which makes their play a smooth function of the solution. */
export interface Noise {
  /** A choice that wins this much less than the best is made 1/e times as often. */
  readonly temperature: number;
  /** How often they choose blindly. */
  readonly slips: number;
}

export const NO_NOISE: Noise = { temperature: 1e-9, slips: 0 };

/** An expedition ends one way if the solution's Night is turned over, and one way for every other holding. */
interface Ending {
  readonly quiet: Sequel;
  readonly shown: Sequel;
  readonly nightHidden: readonly Holding[];
  readonly nightShown: readonly Holding[];
  /** Where in each sequel's outlook the challenger plays on. */
  quietAt: number;
  shownAt: number;
}

/** The challenger's play from one line on, with one holding. */
export class Plan {
  /** How often they choose this plan from among its siblings. */
  private share = 1;
  /** What it wins if the solution has no Night, and if it has, weighted by how often the solution then comes here. */
  winWithout = 0;
  winWith = 0;
  private readonly followers: readonly Plan[];
  private readonly ending: Ending | undefined;
  private readonly isChoosing: boolean;

  constructor(
    private readonly line: Line,
    private readonly holding: Holding,
    setting: Setting,
  ) {
    const { position, branches } = line;
    const isOwn = position.turn === setting.side;
    this.ending = position.isOver ? endingOf(line, holding, setting) : undefined;
    this.isChoosing = isOwn && !position.isOver;
    const steps = isOwn
      ? (position.choices.get(holding) ?? [])
      : [...branches.keys()].map((next) => ({ next, holding }));
    this.followers = steps.map((step) => new Plan(branches.get(step.next) as Line, step.holding, setting));
  }

  /** Chooses the best play for a challenger who began the round with this belief, and works out what it wins. */
  respond(belief: number, noise: Noise): void {
    const { ending, followers } = this;
    if (ending) {
      const { reach } = this.line;
      const [without, hidden] = [reach[NO_NIGHT] as number, total(reach, ending.nightHidden)];
      const { quiet, shown } = ending;
      ending.quietAt = quiet.outlook.locate(
        update(belief, without, hidden),
        quiet.nightSurvives,
        noise.temperature,
      );
      this.winWithout = without * quiet.outlook.winAt(ending.quietAt, 0);
      this.winWith = hidden * quiet.outlook.winAt(ending.quietAt, 1);
      if (ending.nightShown.length === 0) return;
      ending.shownAt = shown.outlook.locate(1, shown.nightSurvives);
      this.winWith += total(reach, ending.nightShown) * shown.outlook.winAt(ending.shownAt, 1);
      return;
    }
    for (const follower of followers) follower.respond(belief, noise);
    if (this.isChoosing) this.choose(belief, noise);
    this.winWithout = this.winWith = 0;
    for (const { share, winWithout, winWith } of followers) {
      this.winWithout += share * winWithout;
      this.winWith += share * winWith;
    }
  }

  private choose(belief: number, { temperature, slips }: Noise): void {
    const { followers, line } = this;
    let reach = (1 - belief) * (line.reach[NO_NIGHT] as number);
    for (let holding = 1; holding < line.reach.length; holding++)
      reach += belief * (line.reach[holding] as number);
    let [best, sum] = [0, 0];
    for (const follower of followers) {
      follower.share = ((1 - belief) * follower.winWithout + belief * follower.winWith) / (reach || 1);
      best = Math.max(best, follower.share);
    }
    for (const follower of followers) {
      const shortfall = (best - follower.share) / temperature;
      follower.share = shortfall > 20 ? 0 : Math.exp(-shortfall);
      sum += follower.share;
    }
    for (const follower of followers)
      follower.share = (follower.share / sum) * (1 - slips) + slips / followers.length;
  }

  /** The chances of the choices as last made, at the end of a path from here by which they came to hold this. */
  chancesAt([next, ...rest]: readonly Position[], holding: Holding): number[] {
    if (!next) return this.followers.map(({ share }) => share);
    const onPath = this.followers.filter(({ line }) => line.position === next);
    // Two plans lead to the same position only if one places the Night there and the other a Day.
    const follower = onPath.find((each) => each.holding === holding) ?? (onPath[0] as Plan);
    return follower.chancesAt(rest, holding);
  }

  /** Sends games through the plan as last chosen, into the lines' costs and on to the next rounds. */
  follow(flowWithout: number, flowWith: number): void {
    const { ending, line } = this;
    line.arrivals[0] += flowWithout;
    line.arrivals[1] += flowWith;
    for (const follower of this.followers) {
      if (follower.share > 0) follower.follow(flowWithout * follower.share, flowWith * follower.share);
    }
    if (!ending) return;
    const { reach, cost } = line;
    const { quiet, shown, nightHidden, nightShown, quietAt, shownAt } = ending;
    const [without, hidden] = [reach[NO_NIGHT] as number, total(reach, nightHidden)];
    quiet.outlook.addFlow(quietAt, 0, flowWithout * without);
    quiet.outlook.addFlow(quietAt, 1, flowWith * hidden);
    cost[NO_NIGHT] = (cost[NO_NIGHT] as number) + flowWithout * quiet.outlook.winAt(quietAt, 0);
    addTo(cost, nightHidden, flowWith * quiet.outlook.winAt(quietAt, 1));
    if (nightShown.length === 0) return;
    shown.outlook.addFlow(shownAt, 1, flowWith * total(reach, nightShown));
    addTo(cost, nightShown, flowWith * shown.outlook.winAt(shownAt, 1));
  }
}

function endingOf({ position }: Line, holding: Holding, { side, solvedCards, sequelOf }: Setting): Ending {
  const solution = otherSide(side);
  const nightWith = (held: Holding): Side | null => nightMet(position, bySide(side, holding, held));
  const withNight = holdingsOf(solvedCards, position.placed[solution]).filter((held) => held !== NO_NIGHT);
  const nightShown = withNight.filter((held) => nightWith(held) === solution);
  const quiet = sequelOf(position, nightWith(NO_NIGHT));
  return {
    quiet,
    shown: nightShown.length > 0 ? sequelOf(position, solution) : quiet,
    nightHidden: withNight.filter((held) => nightWith(held) !== solution),
    nightShown,
    quietAt: 0,
    shownAt: 0,
  };
}

/** Bayes' rule, from the chances of what was seen if the solution has no Night and if it has. */
function update(belief: number, ifWithout: number, ifWith: number): number {
  const either = belief * ifWith + (1 - belief) * ifWithout;
  return either > 0 ? (belief * ifWith) / either : belief;
}

function total(numbers: Float64Array, holdings: readonly Holding[]): number {
  let sum = 0;
  for (const holding of holdings) sum += numbers[holding] as number;
  return sum;
}

function addTo(numbers: Float64Array, holdings: readonly Holding[], amount: number): void {
  for (const holding of holdings) numbers[holding] = (numbers[holding] as number) + amount;
}
