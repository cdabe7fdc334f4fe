import type { BotTurn, View } from '@gringo/core';
import { type Belief, weighEvidence, weightOf } from './evidence.js';
import { type Holding, holdingOf, SET } from './holding.js';
import { type Play, retell } from './retell.js';
import type { Position } from './round.js';

/** A bot's turn, in the solution's terms. */
export interface Question {
  /** This round so far, and the position that it has come to. */
  readonly play: Play;
  readonly position: Position;
  readonly holding: Holding;
  /** What the whole game has shown of the rival. */
  readonly belief: Belief;
}

/** Gives `undefined` for a turn that the solution does not cover. */
export function questionIn(turn: BotTurn): Question | undefined {
  const { phase, rules, players, viewer, hand, bid, toAct } = turn.view;
  // Rule 32: a player who has resigned is out, but their stack counts until the round ends.
  const left = players.filter(({ eliminated, stack }) => !eliminated || stack.length > 0);
  const [self, rival] = [left.find(({ seat }) => seat === viewer), left.find(({ seat }) => seat !== viewer)];
  if (!self || !rival || left.length > 2 || !toAct.includes(self.seat)) return undefined;
  if ((phase !== 'placement' && phase !== 'auction') || !isSolved(rules)) return undefined;

  const rounds = retell(turn, self, rival);
  const play = rounds?.at(-1)?.play;
  const position = play?.path.at(-1);
  if (!rounds || !play || !position) return undefined;
  // A caller may pass too few events, and then they lead to some other position than the one in view.
  const isInView =
    position.turn !== play.rivalSide &&
    position.bid === (bid?.amount ?? 0) &&
    position.placed[position.turn] === self.stack.length &&
    position.placed[play.rivalSide] === rival.stack.length;
  const faces = self.stack.map(({ face }) => face);
  const holding = holdingOf(faces, hand?.night ?? 0);
  const belief = weighEvidence(rounds);
  return isInView && position.choices.has(holding) && weightOf(belief) > 0
    ? { play, position, holding, belief }
    : undefined;
}

function isSolved({ days, nights, penalty }: View['rules']): boolean {
  return days === SET.days && nights === SET.nights && penalty !== 'skull';
}
