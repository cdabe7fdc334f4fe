import type { BotTurn, View } from '@gringo/core';
import { type Belief, weighEvidence, weightOf } from './evidence.js';
import { type Holding, holdingOf, SET } from './holding.js';
import { type Play, retell } from './retell.js';
import type { Spot } from './round.js';

/** A bot's turn, in the base's terms. */
export interface Question {
  /** This round so far, and the spot that it has come to. */
  readonly play: Play;
  readonly spot: Spot;
  readonly holding: Holding;
  /** What the whole game has shown of the rival. */
  readonly belief: Belief;
}

/** Gives `undefined` for a turn that the base does not cover. */
export function questionIn(turn: BotTurn): Question | undefined {
  const { phase, rules, players, viewer, hand, bid, toAct } = turn.view;
  // Rule 32: a player who has resigned is out, but their stack counts until the round ends.
  const left = players.filter(({ eliminated, stack }) => !eliminated || stack.length > 0);
  const [self, rival] = [left.find(({ seat }) => seat === viewer), left.find(({ seat }) => seat !== viewer)];
  if (!self || !rival || left.length > 2 || !toAct.includes(self.seat)) return undefined;
  if ((phase !== 'placement' && phase !== 'auction') || !isSolved(rules)) return undefined;

  const rounds = retell(turn, self, rival);
  const play = rounds?.at(-1)?.play;
  const spot = play?.path.at(-1);
  if (!rounds || !play || !spot) return undefined;
  // A caller may pass too few events, and then they lead to some other spot than the one in view.
  const isInView =
    spot.turn !== play.rivalSide &&
    spot.bid === (bid?.amount ?? 0) &&
    spot.placed[spot.turn] === self.stack.length &&
    spot.placed[play.rivalSide] === rival.stack.length;
  const faces = self.stack.map(({ face }) => face);
  const holding = holdingOf(faces, hand?.night ?? 0);
  const belief = weighEvidence(rounds);
  return isInView && spot.choices.has(holding) && weightOf(belief) > 0
    ? { play, spot, holding, belief }
    : undefined;
}

function isSolved({ days, nights, penalty }: View['rules']): boolean {
  return days === SET.days && nights === SET.nights && penalty !== 'skull';
}
