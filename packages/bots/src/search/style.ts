import type { Act } from '../history.js';
import { createRandom, type Random } from '../random.js';

/** A way of playing. The search explains each opponent's past by these, and plays their future by them. */
export interface Style {
  /** How often it places a Night when it has the choice. */
  readonly trap: number;
  /** How often it places another card when it could open the auction. */
  readonly patience: number;
  /** How many of other players' cards it dares to turn over. */
  readonly reach: number;
  /** How often it bids into its own Night. */
  readonly bluff: number;
  /** The highest bid that it dares as a bluff. */
  readonly bluffReach: number;
  /** How often it bids as high as it dares, and not as low as it may. */
  readonly leap: number;
  /** How often it makes any legal move, without thought. */
  readonly noise: number;
}

/** What a player knows when they choose. */
export interface Spot {
  /** The bid to beat: 0 before the auction. */
  readonly standingBid: number;
  readonly tableCards: number;
  readonly ownCards: number;
  /** How many of their own cards they can turn over before a Night. */
  readonly ownDays: number;
  readonly holdsDay: boolean;
  readonly holdsNight: boolean;
}

/** The styles that an unknown player may have, all equally likely. Most are sound, some odd, and a few random. */
export const STYLES: readonly Style[] = /* @__PURE__ */ drawStyles(400);

function drawStyles(count: number): Style[] {
  const random = createRandom('styles');
  return Array.from({ length: count }, (_, index) => {
    if (index < count * 0.65) return soundStyle(random);
    return index < count * 0.93 ? oddStyle(random) : { ...oddStyle(random), noise: rate(random, 0.5, 1.5) };
  });
}

function soundStyle(random: Random): Style {
  return {
    trap: rate(random, 0.1, 0.55),
    patience: rate(random, -0.2, 0.7),
    reach: 0.5 + 3 * random(),
    bluff: 0.01 + 0.45 * random() ** 2,
    bluffReach: 1 + 3 * random(),
    leap: rate(random, -0.8, 1.5),
    noise: 0.01 + 0.1 * random() ** 2,
  };
}

function oddStyle(random: Random): Style {
  return {
    trap: rate(random, -0.15, 1.2),
    patience: rate(random, -0.4, 1.2),
    reach: 12 * random() ** 2.5,
    bluff: rate(random, -0.2, 1),
    bluffReach: 1 + 6 * random() ** 2,
    leap: rate(random, -0.8, 1.5),
    noise: 0.01 + 0.2 * random() ** 2,
  };
}

/** Draws a rate between two bounds. What falls outside 0 to 1 becomes "almost never" or "almost always". */
function rate(random: Random, low: number, high: number): number {
  return Math.min(0.99, Math.max(0.01, low + (high - low) * random()));
}

/** The chance that it would go as high as this amount. It never rises with the amount. */
export function chanceOfDaring(style: Style, spot: Spot, amount: number): number {
  if (amount > spot.tableCards) return 0;
  if (amount <= spot.ownDays) return 1;
  if (spot.ownDays === spot.ownCards) return comfort(spot.ownCards + style.reach - amount);
  // Nobody can raise a bid for the whole table, so as a bluff it is sure to fail.
  return style.bluff * comfort(style.bluffReach - amount) * (amount === spot.tableCards ? 0.25 : 1);
}

/** How willing a player is to make a bid that is this many cards short of their limit. */
function comfort(margin: number): number {
  return Math.min(1, Math.max(0, 0.6 + 0.55 * margin));
}

/** The chance that it bids at all, when it is not playing at random. */
export function chanceOfBid(style: Style, spot: Spot): number {
  const daring = chanceOfDaring(style, spot, spot.standingBid + 1);
  if (spot.standingBid > 0) return daring;
  if (spot.ownCards === 0) return 0;
  return spot.holdsDay || spot.holdsNight ? daring * (1 - style.patience / spot.ownCards) : 1;
}

/** The chance that the card it places is a Night, when it is not playing at random. */
export function chanceOfNight(style: Style, spot: Spot): number {
  if (!spot.holdsNight) return 0;
  return spot.holdsDay ? style.trap : 1;
}

/** The chance that it does just this. `isNight` is the face of the card, if it placed one. */
export function chanceOfAct(
  style: Style,
  spot: Spot,
  { type, amount }: Pick<Act, 'type' | 'amount'>,
  isNight: boolean,
): number {
  const bid = chanceOfBid(style, spot);
  let chance = type === 'bid' ? bid * chanceOfAmount(style, spot, amount) : 1 - bid;
  if (type === 'place') chance *= isNight ? chanceOfNight(style, spot) : 1 - chanceOfNight(style, spot);
  return (1 - style.noise) * chance + style.noise / countChoices(spot);
}

function chanceOfAmount(style: Style, spot: Spot, amount: number): number {
  const lowest = spot.standingBid + 1;
  const dares = chanceOfDaring(style, spot, lowest);
  const ifLowest = amount === lowest ? 1 : 0;
  if (dares === 0) return ifLowest;
  const isLimit = (chanceOfDaring(style, spot, amount) - chanceOfDaring(style, spot, amount + 1)) / dares;
  return (1 - style.leap) * ifLowest + style.leap * isLimit;
}

function countChoices({ standingBid, tableCards, ownCards, holdsDay, holdsNight }: Spot): number {
  const bids = ownCards > 0 ? tableCards - standingBid : 0;
  return bids + (standingBid > 0 ? 1 : Number(holdsDay) + Number(holdsNight));
}
