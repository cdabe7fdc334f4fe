import { copyBoard } from '../model/board.js';
import { type Result, refuse } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { type Move, readMove } from '../model/move.js';
import type { GameState } from '../model/state.js';
import { mayAct } from '../rules/turn.js';
import { explain } from './refusal.js';
import { followExits, stepOf } from './steps.js';

/**
 * Makes a move. It leaves `state` as it was, and never throws, whatever it is given as a move.
 *
 * @returns The next state and the unfiltered events, or a refusal whose message says what would be allowed.
 * @throws {@link GringoError} `invalid-options` if `state` is no state.
 * @example
 * ```ts
 * import { applyMove, createGame } from 'gringo';
 *
 * const result = applyMove(createGame({ players: 3 }), { type: 'place', seat: 0, face: 'day' });
 * console.log(result.ok ? result.events : result.error.message);
 * ```
 */
export function applyMove(
  state: GameState,
  move: Move,
): Result<{ readonly state: GameState; readonly events: readonly GameEvent[] }> {
  const current = stepOf(state);
  const made = readMove(move, state.board.players.length);
  if (typeof made === 'string') return refuse('invalid-move', made);
  if (state.board.victory) return explain('game-over', state, made);
  if (!mayAct(state.board, made.seat)) return explain('not-your-turn', state, made);
  const transition = current.moves.find(({ type }) => type === made.type);
  if (!transition) return explain('wrong-phase', state, made);
  const breach = transition.check(state.board, made);
  if (breach) return explain(breach, state, made);

  const board = copyBoard(state.board);
  board.moveCount += 1;
  const events = [transition.play(board, made)];
  const step = followExits(transition.next, board, events);
  return { ok: true, state: { options: state.options, step: step.id, board }, events };
}
