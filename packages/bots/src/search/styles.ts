import type { BotLevel } from '../seating.js';
import type { Style } from './style.js';

/** For each trait, its lowest and highest value. A rate that falls outside 0 to 1 is "almost never" or "almost always". */
type Ranges = Readonly<Record<keyof Style, readonly [low: number, high: number]>>;

/** Bids by the odds, sets a trap now and then, and seldom bluffs. */
const PLAIN: Ranges = {
  trap: [0.1, 0.4],
  patience: [-0.15, 0.7],
  reach: [1, 2.4],
  firmness: [2, 8],
  bluff: [0, 0.12],
  bluffReach: [0.8, 3],
  leap: [-0.9, 2.5],
  urgency: [-1, 0.3],
  noise: [0, 0.03],
};

const VARIED: Ranges = {
  trap: [0.05, 0.51],
  patience: [-0.25, 0.7],
  reach: [0.3, 3.8],
  firmness: [0.4, 2],
  bluff: [-0.1, 0.4],
  bluffReach: [0.8, 3.5],
  leap: [-0.8, 1.8],
  urgency: [-0.5, 1],
  noise: [0, 0.1],
};

/** Traps often, and bids over its own Night to lure others onto it, as strong players do. */
const TRICKY: Ranges = {
  trap: [0.45, 1.05],
  patience: [-0.2, 0.7],
  reach: [0, 3],
  firmness: [0.3, 1.5],
  bluff: [0.25, 1],
  bluffReach: [1.5, 4],
  leap: [-0.6, 1],
  urgency: [-0.3, 1],
  noise: [0.02, 0.2],
};

/** From the timid to the reckless. */
const ODD: Ranges = {
  trap: [-0.15, 1.25],
  patience: [-0.4, 1.2],
  reach: [-0.5, 7],
  firmness: [0.3, 2],
  bluff: [-0.3, 1],
  bluffReach: [1, 5],
  leap: [-1.2, 1.8],
  urgency: [-1, 1],
  noise: [-0.05, 0.15],
};

/** The styles that a stranger may have, all equally likely. */
export const STYLES: readonly Style[] = /* @__PURE__ */ listStyles();

function listStyles(): Style[] {
  return [
    ...spread(PLAIN, 206),
    ...spread(VARIED, 124),
    ...spread(ODD, 24),
    ...spread(TRICKY, 30),
    ...spread({ ...ODD, trap: [0.3, 0.7], reach: [3, 20], noise: [0.2, 2.2] }, 16),
  ];
}

/** How many times likelier a bot of each level is than a stranger to play in a style, up to a common factor. */
export const RESEMBLANCE: Readonly<Record<BotLevel, (style: Style) => number>> = {
  easy: ({ noise }) => Math.exp(15 * noise),
  normal: () => 1,
  hard: ({ trap, bluff }) => Math.exp(10 * Math.min(0.75, trap) + 2 * bluff),
};

/** Covers the ranges more evenly than random draws would: each trait steps through its own by an irrational share. */
function spread(ranges: Ranges, count: number): Style[] {
  return Array.from({ length: count }, (_, index) => {
    const value = ([low, high]: Ranges['trap'], prime: number): number =>
      low + (high - low) * (((index + 1) * Math.sqrt(prime)) % 1);
    const rate = (range: Ranges['trap'], prime: number): number =>
      Math.min(0.99, Math.max(0.01, value(range, prime)));
    return {
      trap: rate(ranges.trap, 2),
      patience: rate(ranges.patience, 3),
      reach: value(ranges.reach, 5),
      firmness: value(ranges.firmness, 29),
      bluff: rate(ranges.bluff, 7),
      bluffReach: value(ranges.bluffReach, 11),
      leap: rate(ranges.leap, 13),
      urgency: rate(ranges.urgency, 19),
      noise: rate(ranges.noise, 23),
    };
  });
}

/** The average style, if each of {@link STYLES} has this share. */
export function averageStyle(shares: readonly number[]): Style {
  const mean = (trait: (style: Style) => number): number =>
    STYLES.reduce((total, style, index) => total + trait(style) * (shares[index] as number), 0);
  return {
    trap: mean((style) => style.trap),
    patience: mean((style) => style.patience),
    reach: mean((style) => style.reach),
    firmness: mean((style) => style.firmness),
    bluff: mean((style) => style.bluff),
    bluffReach: mean((style) => style.bluffReach),
    leap: mean((style) => style.leap),
    urgency: mean((style) => style.urgency),
    noise: mean((style) => style.noise),
  };
}
