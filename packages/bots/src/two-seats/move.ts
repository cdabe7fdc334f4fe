import type { BotTurn, Move, Seat } from '@gringo/core';
import { createSampler, type Random } from '../random.js';
import { evidenceOfHabits } from './evidence.js';
import { type Question, questionIn } from './question.js';
import { replyValues } from './reply.js';
import type { Choice } from './round.js';
import { solvedChances } from './solution.js';

/** The bot keeps to the solution until the rival's play is this many times likelier from a player with habits. */
const ENOUGH_EVIDENCE = 1.5;
/**
 * At a greed of 100, a choice that wins one point less than the best is made 1/e times as often as in the solution.
 * Greed grows with the logarithm of the evidence.
 */
const GREED = { perEvidence: 60, most: 300 };
/** What a choice that the solution never makes starts from. */
const LEAST_CHANCE = 0.01;

/**
 * The move of the solution or, as evidence of the rival's habits grows, one that leans towards the best reply
 * to them. It is `undefined` unless two players are placing or bidding under rules that the solution is for.
 */
export function twoSeatMove(turn: BotTurn, random: Random): Move | undefined {
  const question = questionIn(turn);
  if (!question) return undefined;
  const { position, holding } = question;
  // It answers for all that it might hold, so that the time it takes says nothing of what it does hold.
  const answers = new Map(
    [...position.choices.keys()].map((held) => [held, weightsFor({ ...question, holding: held })]),
  );
  const drawn = createSampler(answers.get(holding) as readonly number[])(random);
  const { move } = (position.choices.get(holding) as readonly Choice[])[drawn] as Choice;
  return { ...move, seat: turn.view.viewer as Seat };
}

/** How often to make each choice, in proportion. */
export function weightsFor({ play, position, holding, belief }: Question): readonly number[] {
  const solution = solvedChances(play.situation, position, holding);
  const excess = Math.log(evidenceOfHabits(belief) / ENOUGH_EVIDENCE);
  if (solution && excess <= 0) return solution;
  const values = replyValues(play, holding, belief);
  const best = Math.max(...values);
  const greed = solution ? Math.min(GREED.most, GREED.perEvidence * excess) : GREED.most;
  return values.map((value, at) => ((solution?.[at] ?? 0) + LEAST_CHANCE) * Math.exp(greed * (value - best)));
}
