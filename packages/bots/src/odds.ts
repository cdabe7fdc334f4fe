import type { Seat, View } from '@gringo/core';

/**
 * The chance of finding `count` Days in other players' stacks, always taking the safest top card.
 * `riskOf` is the chance that a hidden card of a seat is a Night.
 */
export function oddsOfDays(view: View, count: number, riskOf: (seat: Seat) => number): number {
  const risks: number[] = [];
  for (const { seat, stack } of view.players) {
    if (seat !== view.viewer) for (let card = 0; card < stack.length; card++) risks.push(riskOf(seat));
  }
  risks.sort((a, b) => a - b);
  let odds = 1;
  for (let card = 0; card < count; card++) odds *= 1 - (risks[card] ?? 1);
  return odds;
}
