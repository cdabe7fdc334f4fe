import type { PlayerView, Rules, View } from '@gringo/core';
import type { Reading } from './reading.js';

/**
 * Each player's chance to win is their share of the table's strength, and these numbers add up to the logarithm
 * of a strength. They are the average of two fits to who won games between the coach and generated opponents.
 * `npm run fit` makes such a fit.
 */
export const WEIGHTS = {
  own: 2.55,
  ownCards: 1.6,
  ownToucans: 1,
  noNight: -0.1,
  noDay: -2,
  perRival: 0.25,
  rivalCards: 1.45,
  rivalToucans: 1.5,
  easy: -0.5,
  normal: 0.9,
  hard: 2.5,
  trap: -1.5,
  patience: 0.9,
  reach: -0.7,
  firmness: -0.5,
  bluff: 2.3,
  leap: 0.8,
  urgency: 1,
  noise: 4.3,
};

export type Weights = Readonly<typeof WEIGHTS>;

/** As much of a reading as says how strong a player is. */
export type Reputation = Pick<Reading, 'style' | 'level'>;

/**
 * The viewer's chance to win from between two rounds, if they play as the search does. It is far less noisy than
 * playing the game out.
 */
export function winChanceIn(
  view: View,
  reputations: readonly Reputation[],
  weights: Weights = WEIGHTS,
): number {
  const { viewer, winner, players, rules, hand } = view;
  if (winner !== null) return winner === viewer ? 1 : 0;
  const self = players.find(({ seat, eliminated }) => seat === viewer && !eliminated);
  if (!self) return 0;

  const rivals = players.filter((rival) => rival !== self && !rival.eliminated);
  const own = Math.exp(
    weights.own +
      weights.perRival * Math.log(rivals.length / 3) +
      weights.ownCards * cardsLeft(self, rules) +
      weights.ownToucans * nearness(self, rules) +
      (hand?.night ? 0 : weights.noNight) +
      (hand?.day ? 0 : weights.noDay),
  );
  let total = own;
  for (const rival of rivals) {
    const standing =
      weights.rivalCards * cardsLeft(rival, rules) + weights.rivalToucans * nearness(rival, rules);
    total += Math.exp(standing + skillOf(reputations[rival.seat] as Reputation, weights));
  }
  return own / total;
}

/** 0 with a whole set, and less with each card lost. */
function cardsLeft({ handCount }: PlayerView, { days, nights }: Rules): number {
  return Math.log(handCount / (days + nights));
}

/** 0 when two Toucans from winning, and more when nearer. */
function nearness({ toucans }: PlayerView, { toucansToWin }: Rules): number {
  return Math.log(2 / (toucansToWin - toucans));
}

/** A bot's level says how hard it is to beat. For anyone else their habits do, and a stranger's come to about 0. */
function skillOf({ level, style }: Reputation, weights: Weights): number {
  if (level) return weights[level];
  return (
    weights.trap * (style.trap - 0.33) +
    weights.patience * (style.patience - 0.3) +
    weights.reach * Math.log((1 + Math.max(0, style.reach)) / 3) +
    weights.firmness * Math.log(style.firmness / 2.7) +
    weights.bluff * (style.bluff - 0.2) +
    weights.leap * (style.leap - 0.55) +
    weights.urgency * (style.urgency - 0.17) +
    // A little whim makes a player hard to read, and a lot makes them weak.
    weights.noise * (style.noise * (1 - style.noise) - 0.06)
  );
}
