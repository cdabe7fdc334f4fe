import type { Face, Rules } from '@gringo/core';
import { countNights, daysOnTop } from '../choices.js';
import type { Act, Conduct } from '../history.js';
import { sum } from '../random.js';
import { chanceOfAct, type Spot, type Style } from './style.js';
import { STYLES } from './styles.js';

/** What is believed of a player between rounds. */
export interface Belief {
  /** How many cards they own. */
  readonly cards: number;
  /** A weight for each number of Nights among those cards, and within that for each of {@link STYLES}. */
  readonly weights: readonly (readonly number[])[];
}

/** One way that a player's secrets could lie during a round. */
export interface Hypothesis {
  /** Nights that they still own. */
  readonly nights: number;
  /** Their stack, bottom first. */
  readonly stack: readonly Face[];
  /** The chance of these cards together with each of {@link STYLES}. Over all hypotheses they add up to 1. */
  readonly weights: readonly number[];
}

/** What a player's round was played under. */
export interface Setting {
  readonly rules: Rules;
  readonly rivalNearWin: boolean;
}

/** Keeps every possibility alive, so that an opponent who changes their ways can still be explained. */
const LEAST_WEIGHT = 1e-9;
/** How often a player who may choose which card to lose gives up a Night, if they could give up a Day. */
const GIVES_UP_NIGHT = 0.3;

/** The belief about a stranger. Cards that are missing from their set count as picked unseen. */
export function firstBelief(cards: number, rules: Rules): Belief {
  let belief: Belief = {
    cards: rules.days + rules.nights,
    weights: Array.from({ length: rules.nights + 1 }, (_, nights) =>
      STYLES.map(() => (nights === rules.nights ? 1 / STYLES.length : 0)),
    ),
  };
  while (belief.cards > cards)
    belief = learn(
      belief,
      { acts: [], placed: 0, shown: [], lostCard: 'picked' },
      { rules, rivalNearWin: false },
    );
  return belief;
}

/** Bayes' rule over a finished round, and then over the card that it may have cost the player. */
export function learn(belief: Belief, { acts, placed, shown, lostCard }: Conduct, setting: Setting): Belief {
  const seen = [...shown, ...Array<null>(Math.max(0, placed - shown.length)).fill(null)].reverse();
  const weights = belief.weights.map(() => STYLES.map(() => 0));
  const add = (row: number[] | undefined, share: number, added: readonly number[]): void => {
    if (!row || share === 0) return;
    for (let style = 0; style < row.length; style++) {
      row[style] = (row[style] as number) + share * (added[style] as number);
    }
  };
  for (const each of weighStacks(belief, seen, acts, setting)) {
    const nightLost = chanceOfLosingNight(lostCard, each.nights, belief.cards);
    add(weights[each.nights], 1 - nightLost, each.weights);
    add(weights[each.nights - 1], nightLost, each.weights);
  }
  return { cards: belief.cards - (lostCard ? 1 : 0), weights };
}

function chanceOfLosingNight(how: Conduct['lostCard'], nights: number, cards: number): number {
  if (!how || nights === 0) return 0;
  return how === 'chosen' && nights < cards ? GIVES_UP_NIGHT : nights / cards;
}

/** Weighs each stack that fits the faces seen, bottom first, by how likely each style is to have acted so with it. */
export function weighStacks(
  belief: Belief,
  seen: readonly (Face | null)[],
  acts: readonly Act[],
  { rules, rivalNearWin }: Setting,
): Hypothesis[] {
  // If the events do not reach back to the start of the round, they cannot be matched with the cards.
  const isWhole = acts.filter((act) => act.type === 'place').length === seen.length;
  const choices = isWhole ? acts.filter((act) => !act.timedOut) : [];
  const hypotheses = belief.weights.flatMap((prior, nights) => {
    const days = belief.cards - nights;
    if (days > rules.days) return [];
    return stacksThatFit(seen, days, nights).map((stack) => {
      const luck = chanceOfUnchosenCards(stack, choices, days, nights);
      const weights = prior.map((weight) => (weight + LEAST_WEIGHT) * luck);
      for (const act of choices) {
        const spot = spotOf(act, stack, days, nights, rivalNearWin);
        const isNight = stack[act.ownCards] === 'night';
        for (let style = 0; style < weights.length; style++) {
          weights[style] =
            (weights[style] as number) * chanceOfAct(STYLES[style] as Style, spot, act, isNight);
        }
      }
      return { nights, stack, weights };
    });
  });
  const total = sum(hypotheses.map((each) => sum(each.weights)));
  return hypotheses.map((each) => ({ ...each, weights: each.weights.map((weight) => weight / total) }));
}

/** A card that no choice accounts for, such as one that the turn clock placed, was drawn at random from the hand. */
function chanceOfUnchosenCards(
  stack: readonly Face[],
  choices: readonly Act[],
  days: number,
  nights: number,
): number {
  const hand = { day: days, night: nights };
  let chance = 1;
  for (const [position, face] of stack.entries()) {
    const isChosen = choices.some((act) => act.type === 'place' && act.ownCards === position);
    if (!isChosen) chance *= hand[face] / (hand.day + hand.night);
    hand[face] -= 1;
  }
  return chance;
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

function spotOf(act: Act, stack: readonly Face[], days: number, nights: number, rivalNearWin: boolean): Spot {
  const { standingBid, tableCards, ownCards } = act;
  const placed = stack.slice(0, ownCards);
  const nightsPlaced = countNights(placed);
  return {
    standingBid,
    tableCards,
    ownCards,
    ownDays: daysOnTop(placed),
    holdsDay: days > ownCards - nightsPlaced,
    holdsNight: nights > nightsPlaced,
    rivalNearWin,
  };
}
