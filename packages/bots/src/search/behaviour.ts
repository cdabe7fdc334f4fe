import type { Act } from '../history.js';
import { type Form, type Moment, TRAITS, type Trait } from './traits.js';

/** A weight for each form of each trait, and for each of the ways to choose a stack. Each list adds up to 1. */
export type Habits = Readonly<Record<Trait | 'taste', readonly number[]>>;

/**
 * One form of each trait. No chance below multiplies a trait by itself, so the average forms of a player who is
 * only partly known give exactly their average behaviour.
 */
export type Style = Readonly<Record<Trait, Form>>;

const TRAIT_NAMES = /* @__PURE__ */ Object.keys(TRAITS) as Trait[];

/** How often a modest bidder bids for all their own Days, and not the lowest. */
const SURE_BID = 0.5;

/** It remembers its answers, so it serves one player for one round. */
export function averageStyle(habits: Habits): Style {
  const average = (trait: Trait): Form => {
    const [forms, weights] = [TRAITS[trait] as Form[], habits[trait]];
    const known = new Map<number, number>();
    return (moment, amount) => {
      const key = (moment.tableCards * 128 + amount) * 128 + moment.ownCards;
      let chance = known.get(key);
      if (chance !== undefined) return chance;
      chance = forms.reduce((total, form, at) => total + (weights[at] as number) * form(moment, amount), 0);
      known.set(key, chance);
      return chance;
    };
  };
  return Object.fromEntries(TRAIT_NAMES.map((trait) => [trait, average(trait)])) as Style;
}

/** The chance that the card they place is a Night, if they hold both faces. */
export function chanceOfNight(style: Style, moment: Moment): number {
  let trap = style.trap(moment, 0);
  if (moment.rivalNearWin) trap += (1 - trap) * style.alarm(moment, 0);
  if (moment.selfNearWin) trap *= 1 - style.greed(moment, 0);
  const whim = style.whim(moment, 0);
  return (1 - whim) * trap + whim / 2;
}

/**
 * The chance that a player does just this.
 *
 * @param ownDays - How many of their own cards they can turn over before a Night.
 */
export function chanceOfAct(
  style: Style,
  moment: Moment,
  ownDays: number,
  { type, amount }: Pick<Act, 'type' | 'amount'>,
): number {
  const { standingBid, tableCards, ownCards, handCards } = moment;
  if (ownCards === 0) return 1;
  const lowest = standingBid + 1;
  const quietMoves = standingBid > 0 ? 1 : Math.min(handCards, ownDays < ownCards ? 1 : 2);
  const atRandom = (type === 'bid' ? 1 : quietMoves) / (quietMoves + tableCards - standingBid);

  let quiet = 1 - chanceOfReaching(style, moment, ownDays, lowest);
  let exactly = 0;
  if (type === 'bid') {
    exactly =
      chanceOfReaching(style, moment, ownDays, amount) - chanceOfReaching(style, moment, ownDays, amount + 1);
  }
  const relents = quietMoves === 0 ? 1 : moment.bidderNearWin ? style.defiance(moment, 0) : 0;
  if (amount === lowest) exactly += quiet * relents;
  quiet *= 1 - relents;
  const whim = style.whim(moment, 0);
  return (1 - whim) * (type === 'bid' ? exactly : quiet) + whim * atRandom;
}

/** The chance that they bid this amount or more. */
function chanceOfReaching(style: Style, moment: Moment, ownDays: number, amount: number): number {
  const { standingBid, tableCards, ownCards, handCards } = moment;
  if (amount > tableCards) return 0;
  const isLowest = amount === standingBid + 1;
  const opens = standingBid === 0 && handCards > 0 ? 1 - style.patience(moment, 0) : 1;
  const leap = isLowest ? 1 : style.leap(moment, 0);
  const honest = amount <= ownCards ? leap + (1 - leap) * SURE_BID : leap * style.nerve(moment, amount);
  if (ownDays === ownCards) return opens * honest;

  const disguise = style.disguise(moment, 0);
  const lowly = isLowest ? style.bluffNerve(moment, amount) : 0;
  const bluff = style.bluff(moment, 0) * (disguise * honest + (1 - disguise) * lowly);
  // Some players count the Days above their Night as safe, and some take any bid over a Night for a bluff.
  return opens * (amount <= ownDays ? (honest + bluff) / 2 : bluff);
}
