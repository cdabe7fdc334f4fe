// Players who bid for a fixed share of the table, whatever they have seen.
import type { Bot } from '@gringo/core';
import {
  between,
  cardsDown,
  type Family,
  grant,
  hasTrap,
  isAfterAuction,
  oneOf,
  type Random,
  selfIn,
} from './family.js';

interface Habits {
  /** How often it places a Night. */
  readonly trap: number;
  /** How often it bids over its own Night. */
  readonly bluff: number;
  /** The share of other players' cards that it will bid for. */
  readonly daring: number;
  /** Whether it bids its limit at once. */
  readonly leaps: boolean;
  /** Cards that it likes to have down before it opens the auction. */
  readonly builds: number;
}

/** Members that each take one habit as far as it goes. */
export const EXTREMES = {
  timid: { trap: 0.3, bluff: 0.02, daring: 0.1, leaps: false, builds: 2 },
  reckless: { trap: 0.15, bluff: 0.5, daring: 0.85, leaps: true, builds: 1 },
  trapping: { trap: 1, bluff: 0.35, daring: 0.35, leaps: false, builds: 1 },
  honest: { trap: 0.35, bluff: 0, daring: 0.5, leaps: false, builds: 1 },
} as const satisfies Record<string, Habits>;

export const shares: Family = (genes, luck) =>
  shareBot(
    {
      trap: Math.max(0, 1.15 * genes() ** 1.5 - 0.05),
      bluff: 0.8 * genes() ** 2,
      daring: between(genes, 0, 1.15),
      leaps: genes() < 0.6,
      builds: oneOf(genes, [1, 1, 1, 2, 3]),
    },
    luck,
  );

export function shareBot(habits: Habits, luck: Random): Bot {
  return ({ view }) => {
    if (isAfterAuction(view)) return oneOf(luck, view.legalMoves);
    const self = selfIn(view);
    const own = self.stack.length;
    const bluffLimit = luck() < habits.bluff ? 2 : 0;
    return grant(view, {
      face: luck() < habits.trap ? 'night' : 'day',
      waits: own < habits.builds,
      limit: hasTrap(self) ? bluffLimit : own + Math.round((cardsDown(view) - own) * habits.daring),
      leaps: habits.leaps,
    });
  };
}
