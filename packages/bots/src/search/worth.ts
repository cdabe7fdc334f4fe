import { type GameState, type PlayerView, type Seat, type View, viewFor } from '@gringo/core';
import { sum } from '../random.js';

/** How many times likelier to win a player is for being one Toucan from victory, against having none. */
const MATCH_POINT = 2.2;
const STARTS_THE_ROUND = 1.1;
const WITHOUT_NIGHT = 0.7;
const WITHOUT_DAY = 0.1;
/** The bot expects to outplay its opponents in later rounds, so it need not gamble in this one. */
const OWN_EDGE = 10;

/** An estimate of a seat's chance to win, between rounds. It is far less noisy than playing the game out. */
export function worthOf(state: GameState, seat: Seat): number {
  const view = viewFor(state, seat);
  if (view.winner !== null) return view.winner === seat ? 1 : 0;
  const own =
    OWN_EDGE *
    prospects(view.players[seat] as PlayerView, view) *
    (view.hand?.night ? 1 : WITHOUT_NIGHT) *
    (view.hand?.day ? 1 : WITHOUT_DAY);
  return own / (own + sum(view.players.map((rival) => (rival.seat === seat ? 0 : prospects(rival, view)))));
}

function prospects({ seat, toucans, handCount }: PlayerView, { rules, toAct }: View): number {
  const progress = toucans / Math.max(1, rules.toucansToWin - 1);
  return handCount * MATCH_POINT ** progress * (toAct.includes(seat) ? STARTS_THE_ROUND : 1);
}
