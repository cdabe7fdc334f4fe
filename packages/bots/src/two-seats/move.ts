import type { BotTurn, Move, Seat } from '@gringo/core';
import { createSampler, type Random } from '../random.js';
import { baseChances } from './base.js';
import { evidenceOfHabits } from './evidence.js';
import { type Question, questionIn } from './question.js';
import { replyValues } from './reply.js';
import type { Choice } from './round.js';

/** The bot keeps to the base until the rival's play is this many times likelier from a player with habits. */
const ENOUGH_EVIDENCE = 1.5;
/**
 * At a greed of 100, a choice that wins one point less than the best is made 1/e times as often as in the base.
 * Greed grows with the logarithm of the evidence.
 */
const GREED = { perEvidence: 60, most: 300 };
/** What a choice that the base never makes starts from. */
const LEAST_CHANCE = 0.01;

/**
 * The move of the solved base or, as evidence of the rival's habits grows, one that leans towards the best reply
 * to them. It is `undefined` unless two players are placing or bidding under rules that the base was solved for.
 */
export function twoSeatMove(turn: BotTurn, random: Random): Move | undefined {
  const question = questionIn(turn);
  if (!question) return undefined;
  const choices = question.spot.choices.get(question.holding) as readonly Choice[];
  const { move } = choices[createSampler(weightsFor(question))(random)] as Choice;
  return { ...move, seat: turn.view.viewer as Seat };
}

/** How often to make each choice, in proportion. */
export function weightsFor({ play, spot, holding, belief }: Question): readonly number[] {
  const base = baseChances(play.situation, spot, holding);
  const excess = Math.log(evidenceOfHabits(belief) / ENOUGH_EVIDENCE);
  if (base && excess <= 0) return base;
  const values = replyValues(play, holding, belief);
  const best = Math.max(...values);
  const greed = base ? Math.min(GREED.most, GREED.perEvidence * excess) : GREED.most;
  return values.map((value, at) => ((base?.[at] ?? 0) + LEAST_CHANCE) * Math.exp(greed * (value - best)));
}
