import type { Face, Seat, View } from '@gringo/core';
import type { Seating } from '../seating.js';
import { type Change, ownedBy, prospectAfter, type Strengths, winChanceIn } from './win-chance.js';

/** The viewer's chance to win the game after each way that this round can end. */
export interface Stakes {
  /** By the traveller's seat. */
  readonly success: readonly number[];
  readonly failure: readonly number[];
  /** After the viewer has met their own Night, when the rules may let them choose the card that they lose. */
  readonly ownNight: number;
  readonly losing: Readonly<Record<Face, number>>;
}

export function stakesIn(view: View, seating: Seating, weights: Strengths): Stakes {
  const self = view.viewer as Seat;
  const after = (change: Change): number => winChanceIn(prospectAfter(view, seating, change), weights);
  const { day, night } = ownedBy(view);
  const losing = { day: after({ seat: self, days: 1 }), night: after({ seat: self, nights: 1 }) };
  const blind = (day * losing.day + night * losing.night) / (day + night);
  const chosen = Math.max(losing.day * Math.sign(day), losing.night * Math.sign(night));
  return {
    success: view.players.map(({ seat }) => after({ seat, toucans: 1 })),
    failure: view.players.map(({ seat }) => (seat === self ? blind : after({ seat, days: 1 }))),
    ownNight: view.rules.penalty === 'skull' ? chosen : blind,
    losing,
  };
}
