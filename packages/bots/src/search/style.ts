import type { Act } from '../history.js';

/** A way of playing. The search explains each opponent's past by these, and plays their future by them. */
export interface Style {
  /** How often it places a Night when it has the choice. */
  readonly trap: number;
  /** How often it places another card when it could open the auction. */
  readonly patience: number;
  /** How many of other players' cards it dares to turn over. */
  readonly reach: number;
  /** How sharply its willingness drops beyond its reach. */
  readonly firmness: number;
  /** How often it bids into its own Night. */
  readonly bluff: number;
  /** The highest bid that it dares as a bluff. */
  readonly bluffReach: number;
  /** How often it bids as high as it dares, and not modestly. */
  readonly leap: number;
  /** How much more it traps and dares when another player is one Toucan from winning, from 0 to 1. */
  readonly urgency: number;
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
  readonly rivalNearWin: boolean;
}

/** What full urgency adds: cards of reach, and a share of the Days that it would have placed. */
const URGENT = { reach: 1.5, trap: 0.6 };
/** How often a player who does not leap makes the {@link sureBid}, and not the lowest. */
export const SURE_BID = 0.5;

/** The chance that it would go as high as this amount. It never rises with the amount. */
export function chanceOfDaring(style: Style, spot: Spot, amount: number): number {
  if (amount > spot.tableCards) return 0;
  if (amount <= spot.ownDays) return 1;
  const reach = style.reach + (spot.rivalNearWin ? URGENT.reach * style.urgency : 0);
  if (spot.ownDays === spot.ownCards) return comfort(style, spot.ownCards + reach - amount);
  // Nobody can raise a bid for the whole table, so as a bluff it is sure to fail.
  return style.bluff * comfort(style, style.bluffReach - amount) * (amount === spot.tableCards ? 0.25 : 1);
}

/** How willing a player is to make a bid that is this many cards short of their limit. */
function comfort({ firmness }: Style, margin: number): number {
  return Math.min(1, Math.max(0, 0.5 + firmness * (margin + 0.5)));
}

/** The chance that it bids at all, when it is not playing at random. */
export function chanceOfBid(style: Style, spot: Spot): number {
  const daring = chanceOfDaring(style, spot, spot.standingBid + 1);
  if (spot.standingBid > 0) return daring;
  if (spot.ownCards === 0) return 0;
  return spot.holdsDay || spot.holdsNight ? daring * (1 - style.patience / spot.ownCards) : 1;
}

/** The chance that the card it places is a Night, when it is not playing at random. */
export function chanceOfNight(
  style: Style,
  spot: Pick<Spot, 'holdsDay' | 'holdsNight' | 'rivalNearWin'>,
): number {
  if (!spot.holdsNight) return 0;
  if (!spot.holdsDay) return 1;
  return style.trap + (spot.rivalNearWin ? URGENT.trap * style.urgency * (1 - style.trap) : 0);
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

/** The highest bid that its own Days cover or, if that is too low, the lowest. */
export function sureBid({ standingBid, ownDays }: Spot): number {
  return Math.max(standingBid + 1, ownDays);
}

function chanceOfAmount(style: Style, spot: Spot, amount: number): number {
  const lowest = spot.standingBid + 1;
  const dares = chanceOfDaring(style, spot, lowest);
  const ifModest = (1 - SURE_BID) * Number(amount === lowest) + SURE_BID * Number(amount === sureBid(spot));
  if (dares === 0) return ifModest;
  const isLimit = (chanceOfDaring(style, spot, amount) - chanceOfDaring(style, spot, amount + 1)) / dares;
  return (1 - style.leap) * ifModest + style.leap * isLimit;
}

function countChoices({ standingBid, tableCards, ownCards, holdsDay, holdsNight }: Spot): number {
  const bids = ownCards > 0 ? tableCards - standingBid : 0;
  return bids + (standingBid > 0 ? 1 : Number(holdsDay) + Number(holdsNight));
}
