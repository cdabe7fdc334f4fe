import type { Seat } from '@gringo/core';
import { oddsOfDays, type Risks } from '../odds.js';
import type { Facts } from './forecast.js';
import type { Suspicion, TableReading } from './reading.js';
import type { Stakes } from './stakes.js';
import { appealOf, averageTaste } from './tastes.js';

/**
 * The viewer's chance to win, for each number of Days that may lie on top of their stack. The last is for a stack
 * with no Night. The search carries all of them, so that its work is the same whichever is true.
 */
export type Values = number[];

/** Gives a function that values an auction that is over, by the odds of its expedition. */
export function createJudge(
  self: Seat,
  { scene, readings }: TableReading,
  stakes: Stakes,
): (end: Facts) => Values {
  const appeals = readings.map(({ habits }) => {
    const taste = averageTaste(habits.taste);
    return readings.map((_, seat) => [false, true].map((hasBid) => appealOf(taste, seat, scene, hasBid)));
  });
  return ({ standingBid: amount, bidder, suspicions }) => {
    const traveller = bidder as Seat;
    const table = suspicions.map(({ risks }) => risks);
    const ownCards = (table[self] as Risks).length;
    const [success, failure] = [stakes.success[traveller] as number, stakes.failure[traveller] as number];
    const values: Values = [];
    if (traveller === self) {
      for (let days = 0; days < ownCards; days++) values.push(amount <= days ? success : stakes.ownNight);
      values.push(failure + (success - failure) * oddsOfDays(Math.max(0, amount - ownCards), table, self));
      return values;
    }
    const taken = cardsTaken(amount, traveller, suspicions, appeals[traveller] as number[][]);
    let odds = 1;
    for (let seat = 0; seat < table.length; seat++) {
      if (seat !== self) odds *= chanceOfDays(table[seat] as Risks, taken[seat] as number);
    }
    for (let days = 0; days <= ownCards; days++) {
      const missesNight = days === ownCards ? 1 : 1 - clamp((taken[self] as number) - days);
      values.push(failure + (success - failure) * odds * missesNight);
    }
    return values;
  };
}

/** How many cards of each stack an opponent's expedition takes, on average: their own, and then by appeal. */
function cardsTaken(
  amount: number,
  traveller: Seat,
  suspicions: readonly Suspicion[],
  appeals: readonly number[][],
): number[] {
  const sizes = suspicions.map(({ risks }) => risks.length);
  const pulls = suspicions.map(({ hasBid }, seat) => appeals[seat]?.[Number(hasBid)] as number);
  const taken = sizes.map((size, seat) => (seat === traveller ? Math.min(size, amount) : 0));
  // Each pass shares out what is left, and what a stack cannot give goes round again.
  for (let left = amount - (taken[traveller] as number); left > 1e-6; ) {
    let total = 0;
    for (let seat = 0; seat < sizes.length; seat++) {
      if ((taken[seat] as number) < (sizes[seat] as number)) total += pulls[seat] as number;
    }
    const share = left / total;
    left = 0;
    for (let seat = 0; seat < sizes.length; seat++) {
      const size = sizes[seat] as number;
      if ((taken[seat] as number) >= size) continue;
      const wanted = (taken[seat] as number) + share * (pulls[seat] as number);
      taken[seat] = Math.min(size, wanted);
      left += Math.max(0, wanted - size);
    }
  }
  return taken;
}

/** The chance that the top cards of a stack are Days. Half a card is a card that is taken half of the time. */
function chanceOfDays(risks: Risks, cards: number): number {
  let chance = 1;
  for (let depth = 0; depth < risks.length; depth++)
    chance -= (risks[depth] as number) * clamp(cards - depth);
  return Math.max(0, chance);
}

const clamp = (share: number): number => Math.min(1, Math.max(0, share));
