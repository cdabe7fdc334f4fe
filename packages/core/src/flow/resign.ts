import { type Board, copyBoard } from '../model/board.js';
import { type Result, refuse } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { withoutNegativeZero } from '../model/input.js';
import { isSeat, type Seat } from '../model/seat.js';
import type { GameState } from '../model/state.js';
import { leaveGame, mayResign } from '../rules/resignation.js';
import { flow } from './flow.js';
import { followExits, type Step, stepById, stepOf } from './steps.js';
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
  return resignAlong(state, seat);
}

/** `route` collects the steps that the game enters, for an inspector. */
export function resignAlong(state: GameState, seat: Seat, route?: Step[]): ReturnType<typeof resign> {
  const current = stepOf(state);
  const seatCount = state.board.players.length;
  if (!isSeat(seat, seatCount))
    return refuse('invalid-move', `To resign, give a seat from 0 to ${seatCount - 1}.`);
  if (state.board.victory) return refuse('game-over', 'The game is over.');
  const transition = flow.on.resign.find(({ guard }) => resignationHolds(guard, state.board, seat));
  if (!transition) return refuse('already-out', `Seat ${seat} is already out of the game.`);

  const board = copyBoard(state.board);
  const [, ...consequences] = transition.actions;
  const events = [leaveGame(board, withoutNegativeZero(seat))];
  for (const name of consequences) events.push(effects[name](board));
  const step = followExits(
    transition.target ? stepById(transition.target.slice(1)) : current,
    board,
    events,
    route,
  );
  return { ok: true, state: { options: state.options, step: step.id, board }, events };
}

/** A guard of the flow's `resign`. None holds for a player who may not resign at all. */
export function resignationHolds(guard: keyof typeof resignationFacts, board: Board, seat: Seat): boolean {
  return mayResign(board, seat) && resignationFacts[guard](board, seat);
}
