import { type GameState, type PlayerView, type Rules, type Seat, viewFor } from '@gringo/core';
import type { Reading } from './reading.js';
import type { Style } from './style.js';

// Each player's chance to win is their share of the table's strength. These numbers are logarithms of strength,
// fitted by logistic regression to who won games between the search and generated opponents.
const OWN = { base: 2.85, rivals: 0.6, cards: 1.1, toucans: 0.8, noNight: -0.2, noDay: -1.5, starts: 0.2 };
const RIVAL = { cards: 1.1, toucans: 1.7, starts: 0.05 };
const HABITS = { leap: 1.6, urgency: 1.6, bluff: 1.8 };

/**
 * A seat's chance to win from between two rounds, if it plays as the search does. It is far less noisy than
 * playing the game out.
 */
export function winChanceOf(state: GameState, seat: Seat, readings: readonly Reading[]): number {
  const { winner, players, rules, hand, toAct } = viewFor(state, seat);
  if (winner !== null) return winner === seat ? 1 : 0;
  const self = players[seat] as PlayerView;
  if (self.eliminated) return 0;
  const standing = (player: PlayerView, weights: typeof RIVAL): number =>
    weights.cards * cardsLeft(player, rules) +
    weights.toucans * nearness(player, rules) +
    (toAct[0] === player.seat ? weights.starts : 0);

  const rivals = players.filter((rival) => rival !== self && !rival.eliminated);
  const handicap = (hand?.night ? 0 : OWN.noNight) + (hand?.day ? 0 : OWN.noDay);
  const own = Math.exp(OWN.base + OWN.rivals * Math.log(rivals.length / 3) + standing(self, OWN) + handicap);
  let total = own;
  for (const rival of rivals)
    total += Math.exp(standing(rival, RIVAL) + skillOf((readings[rival.seat] as Reading).style));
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

/** Players who leap, block and bluff are harder to beat. It is about 0 for a stranger. */
function skillOf({ leap, urgency, bluff }: Style): number {
  return HABITS.leap * (leap - 0.6) + HABITS.urgency * (urgency - 0.15) + HABITS.bluff * (bluff - 0.15);
}
