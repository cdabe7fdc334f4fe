import { type Board, copyBoard } from '../model/board.js';
import { type Result, refuse } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { withoutNegativeZero } from '../model/input.js';
import { isSeat, type Seat } from '../model/seat.js';
import type { GameState } from '../model/state.js';
import { leaveGame, mayResign } from '../rules/resignation.js';
import { flow } from './flow.js';
import type { Flow } from './shape.js';
import { type FlowStep, followExits, stepById, stepOf } from './steps.js';
import { effects, resignationFacts } from './wiring.js';

/**
 * Takes a player out of the game, in or out of turn. Their hand leaves unseen, and their stack and bid stay until the
 * round ends. A resignation is not a {@link Move}, so `moveCount` does not count it.
 *
 * @returns The next state and the unfiltered events, or `invalid-move`, `game-over` or `already-out`.
 * @throws {@link GringoError} `invalid-options` if `state` is no state.
 * @example
 * ```ts
 * import { createGame, resign } from 'gringo';
 *
 * const result = resign(createGame({ players: 2 }), 1);
 * if (result.ok) console.log(result.events.map((event) => event.type)); // playerResigned, gameWon
 * ```
 */
export function resign(
  state: GameState,
  seat: Seat,
): Result<{ readonly state: GameState; readonly events: readonly GameEvent[] }> {
  const current = stepOf(state);
  const seatCount = state.board.players.length;
  if (!isSeat(seat, seatCount))
    return refuse('invalid-move', `To resign, give a seat from 0 to ${seatCount - 1}.`);
  if (state.board.victory) return refuse('game-over', 'The game is over.');
  if (!mayResign(state.board, seat)) return refuse('already-out', `Seat ${seat} is already out of the game.`);

  const board = copyBoard(state.board);
  const events: GameEvent[] = [];
  const step = followExits(
    takeResignation(board, withoutNegativeZero(seat), events) ?? current,
    board,
    events,
  );
  return { ok: true, state: { options: state.options, step: step.id, board }, events };
}

/** Takes the flow's `resign` on the board, and gives the step that it jumps to, if any. */
export function takeResignation(board: Board, seat: Seat, events: GameEvent[]): FlowStep | undefined {
  const transitions: Flow['on']['resign'] = flow.on.resign;
  const { actions, target } = transitions.find(({ guard }) => resignationFacts[guard](board, seat)) ?? {};
  for (const name of actions ?? [])
    events.push(name === 'leaveGame' ? leaveGame(board, seat) : effects[name](board));
  return target && stepById(target.slice(1));
}
