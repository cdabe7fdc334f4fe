import type { Face, GameEvent, PlayerView, Rules, View } from '@gringo/core';
import { cardsOf, countNights, daysOnTop } from '../choices.js';
import type { Act, Conduct, Round } from '../history.js';
import { sum } from '../random.js';
import { chanceOfBid, chanceOfNight, type Spot, STYLES, type Style } from './style.js';

/** One way that a player's secrets could lie, with its weight under each of {@link STYLES}. */
export interface Hypothesis {
  /** Nights that they still own. */
  readonly nights: number;
  /** Their stack, bottom first. */
  readonly stack: readonly Face[];
  readonly weights: readonly number[];
}

/** What is believed of a player between rounds: a weight for each number of Nights owned, and each style. */
export interface Belief {
  readonly cards: number;
  readonly weights: readonly (readonly number[])[];
}

/** Past rounds never change, so what was learned from them is kept for as long as their events are. */
export type Memory = WeakMap<GameEvent, readonly Belief[]>;

/** Keeps every possibility alive, so that an opponent who changes their ways can still be explained. */
const DOUBT = 1e-9;

export function firstBelief(rules: Rules): Belief {
  return {
    cards: rules.days + rules.nights,
    weights: Array.from({ length: rules.nights + 1 }, (_, nights) =>
      STYLES.map(() => (nights === rules.nights ? 1 / STYLES.length : 0)),
    ),
  };
}

/** Bayes' rule over a finished round, and then over the card that it may have cost the player. */
export function learn(belief: Belief, conduct: Conduct, rules: Rules): Belief {
  const hidden = Array<null>(conduct.placed - conduct.shown.length).fill(null);
  const weights = belief.weights.map(() => STYLES.map(() => 0));
  const add = (nights: number, share: number, added: readonly number[]): void => {
    const row = weights[nights];
    if (row)
      for (let style = 0; style < row.length; style++)
        row[style] = (row[style] as number) + share * (added[style] as number);
  };
  for (const each of weigh(belief, [...hidden, ...conduct.shown.toReversed()], conduct.acts, rules)) {
    const nightLost = conduct.lostCard ? each.nights / belief.cards : 0;
    add(each.nights, 1 - nightLost, each.weights);
    add(each.nights - 1, nightLost, each.weights);
  }
  return { cards: belief.cards - (conduct.lostCard ? 1 : 0), weights };
}

/** What anyone at the table could conclude about a player's cards as they lie now. */
export function hypothesesAbout(player: PlayerView, belief: Belief, round: Round, view: View): Hypothesis[] {
  const seen = player.stack.map((card) => (card.revealed ? card.face : null));
  const acts = round.conduct[player.seat]?.acts ?? [];
  return weigh({ ...belief, cards: cardsOf(player) }, seen, acts, view.rules);
}

/** Weighs each stack that fits the faces seen by how likely each style is to have acted so with it. */
function weigh(
  belief: Belief,
  seen: readonly (Face | null)[],
  acts: readonly Act[],
  rules: Rules,
): Hypothesis[] {
  const hypotheses = belief.weights.flatMap((prior, nights) => {
    const days = belief.cards - nights;
    if (days > rules.days) return [];
    return stacksThatFit(seen, days, nights).map((stack) => {
      const weights = prior.map((weight) => weight + DOUBT);
      for (const act of acts) {
        const spot = spotOf(act, stack, days, nights);
        for (let style = 0; style < weights.length; style++) {
          weights[style] = (weights[style] as number) * likelihood(STYLES[style] as Style, spot, act, stack);
        }
      }
      return { nights, stack, weights };
    });
  });
  const total = sum(hypotheses.map((each) => sum(each.weights)));
  return hypotheses.map((each) => ({ ...each, weights: each.weights.map((weight) => weight / total) }));
}

function stacksThatFit(seen: readonly (Face | null)[], days: number, nights: number): Face[][] {
  if (days < 0 || nights < 0) return [];
  if (seen.length === 0) return [[]];
  const [bottom, ...above] = seen;
  const withDay = bottom === 'night' ? [] : stacksThatFit(above, days - 1, nights);
  const withNight = bottom === 'day' ? [] : stacksThatFit(above, days, nights - 1);
  return [
    ...withDay.map((rest): Face[] => ['day', ...rest]),
    ...withNight.map((rest): Face[] => ['night', ...rest]),
  ];
}

function spotOf({ standingBid, ownCards }: Act, stack: readonly Face[], days: number, nights: number): Spot {
  const placed = stack.slice(0, ownCards);
  const nightsPlaced = countNights(placed);
  return {
    standingBid,
    ownCards,
    ownDays: daysOnTop(placed),
    holdsDay: days > ownCards - nightsPlaced,
    holdsNight: nights > nightsPlaced,
  };
}

function likelihood(style: Style, spot: Spot, act: Act, stack: readonly Face[]): number {
  const bid = chanceOfBid(style, spot);
  if (act.type === 'bid') return bid;
  if (act.type === 'pass') return 1 - bid;
  const night = chanceOfNight(style, spot);
  return (1 - bid) * (stack[act.ownCards] === 'night' ? night : 1 - night);
}
