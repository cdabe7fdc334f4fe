import type { Face, Rules, Seat } from '@gringo/core';
import { countNights, daysOnTop } from '../choices.js';
import type { Act, Conduct } from '../history.js';
import { normalised } from '../random.js';
import { chanceOfAct, chanceOfNight, type Style } from './behaviour.js';
import { momentOf, type Scene } from './scene.js';
import type { Moment } from './traits.js';

/** What a player still owns: so many cards, with a chance for each number of Nights among them. */
export interface Holdings {
  readonly cards: number;
  readonly nights: readonly number[];
}

/** One way that a player's secrets could lie during a round. */
export interface Hypothesis {
  /** Nights that they still own. */
  readonly nights: number;
  /** Their stack, bottom first. */
  readonly stack: readonly Face[];
  /** The chance of all that they chose with these cards, if they play in a style. */
  readonly chanceIn: (style: Style) => number;
  /** How likely it is. The weights of a player's hypotheses add up to 1. */
  readonly weight: number;
}

/** Keeps every possibility alive, since the events may not reach back to the start. */
const LEAST_WEIGHT = 1e-9;
/** How often a player who may choose which card to lose gives up a Night, if they could give up a Day. */
const GIVES_UP_NIGHT = 0.3;
/** No style describes a player exactly, so the chance of each of their acts is raised to this power, and says less. */
const TRUST = 0.8;

/** Cards that are missing from a stranger's set count as picked unseen. */
export function firstHoldings(cards: number, rules: Rules): Holdings {
  const nights = Array.from({ length: rules.nights + 1 }, (_, count) => Number(count === rules.nights));
  let holdings: Holdings = { cards: rules.days + rules.nights, nights };
  while (holdings.cards > cards) holdings = afterLosing(holdings, 'picked');
  return holdings;
}

export function afterLosing({ cards, nights }: Holdings, how: Conduct['lostCard']): Holdings {
  if (!how) return { cards, nights };
  const losesNight = (count: number): number =>
    how === 'chosen' && count > 0 && count < cards ? GIVES_UP_NIGHT : Math.min(1, count / Math.max(1, cards));
  return {
    cards: cards - 1,
    nights: nights.map(
      (weight, count) => weight * (1 - losesNight(count)) + (nights[count + 1] ?? 0) * losesNight(count + 1),
    ),
  };
}

/** One player's part in a round. */
export interface Evidence {
  readonly seat: Seat;
  /** The faces of their stack that were seen, bottom first. */
  readonly seen: readonly (Face | null)[];
  readonly acts: readonly Act[];
  readonly scene: Scene;
}

/** Weighs each stack that fits the faces seen, by how likely the player is to have acted so with it. */
export function weighStacks(
  holdings: Holdings,
  style: Style,
  evidence: Evidence,
  rules: Rules,
): Hypothesis[] {
  const { seat, seen, acts, scene } = evidence;
  // If the events do not reach back to the start of the round, they cannot be matched with the cards.
  const isWhole = acts.filter((act) => act.type === 'place').length === seen.length;
  const choices = (isWhole ? acts : [])
    .filter((act) => !act.timedOut)
    .map((act) => ({ act, moment: momentOf(scene, seat, act) }));
  const all = holdings.nights.flatMap((prior, nights) => {
    const days = holdings.cards - nights;
    return (days > rules.days ? [] : stacksThatFit(seen, days, nights)).map((stack) => {
      const chanceIn = likelihoodOf(stack, { day: days, night: nights }, choices);
      return { nights, stack, chanceIn, weight: (prior + LEAST_WEIGHT) * chanceIn(style) };
    });
  });
  const weights = normalised(all.map(({ weight }) => weight));
  return all.map((each, at) => ({ ...each, weight: weights[at] as number }));
}

function likelihoodOf(
  stack: readonly Face[],
  owned: Readonly<Record<Face, number>>,
  choices: readonly { readonly act: Act; readonly moment: Moment }[],
): Hypothesis['chanceIn'] {
  const factors = choices.map(({ act, moment }) => {
    const ownDays = daysOnTop(stack.slice(0, act.ownCards));
    return (style: Style) => chanceOfAct(style, moment, ownDays, act) ** TRUST;
  });
  for (const [position, face] of stack.entries()) {
    const nights = owned.night - countNights(stack.slice(0, position));
    const inHand = owned.day + owned.night - position;
    if (nights === 0 || nights === inHand) continue;
    const choice = choices.find(({ act }) => act.type === 'place' && act.ownCards === position);
    factors.push((style) => {
      // A card that no choice accounts for, such as one that the turn clock placed, was drawn at random.
      const night = choice ? chanceOfNight(style, choice.moment) : nights / inHand;
      return face === 'night' ? night : 1 - night;
    });
  }
  return (style) => factors.reduce((chance, factor) => chance * factor(style), 1);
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
