import type { Move, Seat } from '@gringo/core';
import { bestOf } from './choices.js';

/**
 * What is believed of one stack's hidden cards. For each, top first, it has the chance that the stack's first
 * Night is that card. What is missing from 1 is the chance that the stack holds no Night.
 */
export type Risks = readonly number[];

/** The traveller's own stack, whose faces they know. */
export interface OwnStack {
  readonly seat: Seat;
  readonly cards: number;
  readonly daysOnTop: number;
}

/** The chance that an expedition of this size succeeds, with the other stacks turned over in the best order. */
export function oddsOfBid(amount: number, own: OwnStack, table: readonly Risks[]): number {
  // Worked out even over a Night, or a quick answer would give the Night away.
  const ofOthers = oddsOfDays(Math.max(0, amount - own.cards), table, own.seat);
  return own.daysOnTop < Math.min(amount, own.cards) ? 0 : ofOthers;
}

/** The reveal that gives the best chance of finding `count` more Days. */
export function safestReveal(moves: readonly Move[], count: number, table: readonly Risks[]): Move {
  if (moves.length === 1) return moves[0] as Move;
  return bestOf(moves, (move) => {
    if (move.type !== 'reveal') return 0;
    // Stacks that must all be turned over have the same odds in any order, and then the safest card comes first.
    return oddsOfDays(count, table, move.seat, move.target) - 1e-9 * (table[move.target]?.[0] ?? 0);
  });
}

/** Tries every way to share `count` cards among the other stacks. At least one card comes from `first`. */
export function oddsOfDays(count: number, table: readonly Risks[], traveller: Seat, first?: Seat): number {
  // best[n] is the best chance of n Days from the stacks so far.
  const best = new Array<number>(count + 1).fill(0);
  best[0] = 1;
  for (let seat = 0; seat < table.length; seat++) {
    const risks = table[seat] as Risks;
    if (seat === traveller) continue;
    for (let total = count; total >= 0; total--) {
      let odds = seat === first ? 0 : (best[total] as number);
      let allDays = 1;
      for (let taken = 1; taken <= Math.min(total, risks.length); taken++) {
        allDays -= risks[taken - 1] as number;
        odds = Math.max(odds, allDays * (best[total - taken] as number));
      }
      best[total] = odds;
    }
  }
  return best[count] as number;
}

/** Bayes' rule for something seen that is `ratio` times as likely when the stack holds a Night. */
export function withEvidence(risks: Risks, ratio: number): Risks {
  let anyNight = 0;
  for (const risk of risks) anyNight += risk;
  const scale = ratio / (anyNight * ratio + 1 - anyNight);
  return risks.map((risk) => risk * scale);
}

/** The stack with another card on top, which is a Night this often if none lies there yet. */
export function withNewCard(risks: Risks, trapRate: number): Risks {
  let noNight = 1;
  for (const risk of risks) noNight -= risk;
  return [Math.max(0, noNight) * trapRate, ...risks];
}

/** The rest of the stack, once its top card has turned out to be a Day. */
export function withoutTopDay([top = 0, ...rest]: Risks): Risks {
  return rest.map((risk) => (top < 1 ? risk / (1 - top) : 0));
}
