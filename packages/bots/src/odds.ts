import type { Seat, View } from '@gringo/core';
import { daysOnTop, selfIn } from './choices.js';

/** The chance that the viewer's expedition for this bid succeeds. Their own cards come first, and they know those. */
export function oddsOfBid(view: View, amount: number, riskOf: (seat: Seat) => number): number {
  const { stack } = selfIn(view);
  const ownDays = daysOnTop(stack.map((card) => card.face));
  if (amount <= ownDays) return 1;
  return ownDays < stack.length ? 0 : oddsOfDays(view, amount - ownDays, riskOf);
}

/**
 * The chance of finding `count` Days in other players' stacks, always taking the safest top card.
 * `riskOf` is the chance that a hidden card of a seat is a Night.
 */
function oddsOfDays(view: View, count: number, riskOf: (seat: Seat) => number): number {
  const risks: number[] = [];
  for (const { seat, stack } of view.players) {
    if (seat !== view.viewer) for (let card = 0; card < stack.length; card++) risks.push(riskOf(seat));
  }
  risks.sort((a, b) => a - b);
  let odds = 1;
  for (let card = 0; card < count; card++) odds *= 1 - (risks[card] ?? 1);
  return odds;
}
