import { type Result, type RuleBreach, refuse } from '../model/error.js';
import type { Move } from '../model/move.js';
import type { Seat } from '../model/seat.js';
import type { GameState } from '../model/state.js';
import { travellerChooses } from '../rules/penalty.js';
import { seatsToAct } from '../rules/turn.js';
import { movesFor } from './legal.js';
import { stepOf } from './steps.js';

type Code = 'game-over' | 'not-your-turn' | 'wrong-phase' | RuleBreach;

const REASONS: Readonly<Record<Code, string>> = {
  'game-over': 'The game is over.',
  'not-your-turn': 'It is not your turn. ',
  'wrong-phase': 'That move does not belong to this phase. ',
  'card-not-in-hand': 'That card is not in your hand. ',
  'must-place-first': 'You have no card on the table yet. ',
  'bid-out-of-range': '',
  'own-cards-first': 'Your own cards come first. ',
  'nothing-to-reveal': 'That stack has no hidden card. ',
  'index-out-of-range': '',
};

/** Words a refusal: the reason, then what would be allowed. */
export function explain(code: Code, state: GameState, { seat }: Move): Result<never> {
  if (code === 'game-over') return refuse(code, REASONS[code]);
  const allowed =
    code === 'not-your-turn'
      ? `Wait for seat ${seatsToAct(state.board).join(' or ')}`
      : summarise(state, seat, code === 'card-not-in-hand');
  return refuse(code, `${REASONS[code]}${allowed.charAt(0).toUpperCase()}${allowed.slice(1)}.`);
}

/** Names a face only where the refusal itself tells it, so that no other message depends on a secret. */
function summarise(state: GameState, seat: Seat, nameFace: boolean): string {
  const moves = movesFor(stepOf(state), state.board, seat);
  const choices: string[] = [];
  const [first] = moves;
  const amounts = moves.flatMap((move) => (move.type === 'bid' ? move.amount : []));
  const targets = moves.flatMap((move) => (move.type === 'reveal' ? move.target : []));
  if (first?.type === 'place') {
    const face = first.face === 'day' ? 'Day' : 'Night';
    choices.push(`place a ${nameFace ? face : 'card'}`);
  }
  if (amounts.length === 1) choices.push(`bid ${amounts[0]}`);
  if (amounts.length > 1) choices.push(`bid between ${amounts[0]} and ${amounts.at(-1)}`);
  if (moves.some((move) => move.type === 'pass')) choices.push('pass');
  if (targets.length > 0) choices.push(`turn over a card of seat ${targets.join(' or ')}`);
  if (first?.type === 'discard') {
    const offers = ['a Day with index 0', 'a Night with index 1'];
    if (!travellerChooses(state.board)) choices.push(`pick an index from 0 to ${moves.length - 1}`);
    else choices.push(`give up ${nameFace ? offers[first.index] : offers.join(' or ')}`);
  }
  return choices.join(', or ');
}
