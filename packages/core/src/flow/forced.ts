import type { Board } from '../model/board.js';
import type { Move } from '../model/move.js';
import type { GameState } from '../model/state.js';
import { seatsToAct } from '../rules/turn.js';
import { movesFor } from './legal.js';
import { type FlowStep, stepOf } from './steps.js';

/**
 * The move that holds no choice, if the game waits for one: turning over the only stack allowed, or the blind pick.
 * Placing and giving up a card are never forced, because a quick move would tell what the hand holds.
 */
export function forcedMove(state: GameState): Move | undefined {
  return forcedMoveIn(stepOf(state), state.board);
}

export function forcedMoveIn(step: FlowStep, board: Board): Move | undefined {
  if (step.id !== 'blindPick' && step.phase !== 'expedition') return undefined;
  const [seat = 'spectator'] = seatsToAct(board);
  const moves = movesFor(step, board, seat);
  return step.id === 'blindPick' || moves.length === 1 ? moves[0] : undefined;
}
