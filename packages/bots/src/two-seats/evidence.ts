import { sum } from '../random.js';
import { type Holding, IN_HAND, NO_NIGHT, stackOf } from './holding.js';
import type { RivalRound } from './retell.js';
import { type ByKind, chancesByKind, priors } from './rivals.js';
import type { Position } from './round.js';
import type { Situation } from './situation.js';

/** A weight for each thing that the rival may hold and each kind of player that they may be. */
export type Belief = ReadonlyMap<Holding, ByKind>;

/** Weighs the game so far by Bayes' rule. The last round is the one under way. */
export function weighEvidence(rounds: readonly RivalRound[]): Belief {
  const { night } = (rounds[0] as RivalRound).before;
  let belief = betweenRounds(scaled(priors(), 1 - night), scaled(priors(), night));
  for (const round of rounds.slice(0, -1)) belief = afterExpedition(afterMoves(belief, round), round);
  return afterMoves(belief, rounds.at(-1) as RivalRound);
}

export function weightOf(belief: Belief): number {
  return sum([...belief.values()].map(sum));
}

/** How many times likelier the rival's play is from a player with habits than from a sound one. */
export function evidenceOfHabits(belief: Belief): number {
  const sound = sum([...belief.values()].map(([weight = 0]) => weight));
  const [prior = 0] = priors();
  return (weightOf(belief) - sound) / (1 - prior) / (sound / prior);
}

/** Shares a belief out among the positions that the rival's move may lead to. */
export function branch(belief: Belief, situation: Situation, position: Position): Map<Position, Belief> {
  const branches = new Map<Position, Map<Holding, ByKind>>();
  for (const [held, weights] of belief) {
    const chances = chancesByKind(situation, position, held);
    for (const [at, { next, holding }] of (position.choices.get(held) ?? []).entries()) {
      const byKind = chances[at] as ByKind;
      const onward = weights.map((weight, kind) => weight * (byKind[kind] as number));
      branches.set(next, (branches.get(next) ?? new Map()).set(holding, onward));
    }
  }
  return branches;
}

function afterMoves(before: Belief, { play }: RivalRound): Belief {
  let belief = before;
  for (const [index, position] of play?.path.slice(0, -1).entries() ?? []) {
    if (position.turn !== play?.rivalSide) continue;
    belief = branch(belief, play.situation, position).get(play.path[index + 1] as Position) ?? new Map();
  }
  return belief;
}

function afterExpedition(belief: Belief, round: RivalRound): Belief {
  const nightLost = round.lostCard ? 1 / round.before.cards : 0;
  let [without, withNight] = [scaled(priors(), 0), scaled(priors(), 0)];
  for (const [holding, weights] of belief) {
    const fit = chanceOfShowing(round, holding);
    const keeps = holding === NO_NIGHT ? 0 : 1 - nightLost;
    without = added(without, scaled(weights, fit * (1 - keeps)));
    withNight = added(withNight, scaled(weights, fit * keeps));
  }
  return betweenRounds(without, withNight);
}

/** The chance that the rival's cards would have come up as they did, had they held this. */
function chanceOfShowing({ before, shown, play }: RivalRound, holding: Holding): number {
  const placed = play?.path.at(-1)?.placed[play.rivalSide];
  if (placed !== undefined) {
    const fromTop = stackOf(holding, placed).reverse();
    return Number(shown.every((face, depth) => face === fromTop[depth]));
  }
  // The moves of this round were not followed, so the cards are taken to have gone down in any order.
  if (shown.includes('night')) return Number(holding !== NO_NIGHT);
  return holding === NO_NIGHT ? 1 : 1 - shown.length / before.cards;
}

function betweenRounds(without: ByKind, withNight: ByKind): Belief {
  const belief = new Map<Holding, ByKind>();
  if (sum(without) > 0) belief.set(NO_NIGHT, without);
  if (sum(withNight) > 0) belief.set(IN_HAND, withNight);
  return belief;
}

const scaled = (weights: ByKind, factor: number): ByKind => weights.map((weight) => weight * factor);
const added = (weights: ByKind, more: ByKind): ByKind =>
  weights.map((weight, kind) => weight + (more[kind] as number));
