import { type GameState, type Seat, viewFor } from '@gringo/core';
import type { Reading } from './reading.js';

/** An estimate of a seat's chance to win, between rounds. It is far less noisy than playing the game out. */
export function winChanceOf(state: GameState, seat: Seat, _readings: readonly Reading[]): number {
  const { winner, players, rules, hand, toAct } = viewFor(state, seat);
  if (winner !== null) return winner === seat ? 1 : 0;
  let [own, total] = [0, 0];
  for (const player of players) {
    let strength =
      (player.handCount / (rules.toucansToWin - player.toucans) ** 1.3) *
      (toAct[0] === player.seat ? 1.1 : 1);
    if (player.seat === seat) {
      strength *= 4 * (hand?.night ? 1 : 0.7) * (hand?.day ? 1 : 0.1);
      own = strength;
    }
    total += strength;
  }
  return own / total;
}
