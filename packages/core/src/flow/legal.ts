import { type Board, cardsOnTable } from '../model/board.js';
import { FACES_BY_INDEX, type Move } from '../model/move.js';
import { assertViewer, type Seat, type Viewer } from '../model/seat.js';
import type { GameState } from '../model/state.js';
import { cardsToPickFrom } from '../rules/penalty.js';
import { mayAct, seatsToAct } from '../rules/turn.js';
import { type FlowStep, stepOf } from './steps.js';

/**
 * Lists the moves that {@link applyMove} would accept: every seat's, or one seat's. Another seat's moves show
 * what it holds, so give a player only their own, as a {@link View} does.
 *
 * @throws {@link GringoError} `invalid-viewer` for a seat that is not at this table.
 * @example
 * ```ts
 * import { createGame, legalMoves } from 'gringo';
 *
 * legalMoves(createGame({ players: 2 }), 0); // place a Day, place a Night
 * ```
 */
export function legalMoves(state: GameState, seat?: Seat): readonly Move[] {
  const step = stepOf(state);
  const { board } = state;
  if (seat !== undefined) assertViewer(seat, board.players.length);
  const legal: Move[] = [];
  // A loop, because search bots call this on every move, and `flatMap` is several times slower.
  for (const each of seat === undefined ? seatsToAct(board) : [seat])
    legal.push(...movesFor(step, board, each));
  return legal;
}

export function movesFor(step: FlowStep, board: Board, viewer: Viewer): Move[] {
  const legal: Move[] = [];
  if (viewer === 'spectator' || !mayAct(board, viewer)) return legal;
  for (const { type, check } of step.moves) {
    for (const move of candidates(board, type, viewer)) if (!check(board, move)) legal.push(move);
  }
  return legal;
}

/** The moves of one type that might be legal. The flow's checks decide which are. */
function candidates(board: Board, type: Move['type'], seat: Seat): Move[] {
  switch (type) {
    case 'place':
      return [
        { type, seat, face: 'day' },
        { type, seat, face: 'night' },
      ];
    case 'bid':
      return times(cardsOnTable(board), (index) => ({ type, seat, amount: index + 1 }));
    case 'pass':
      return [{ type, seat }];
    case 'reveal':
      return times(board.players.length, (target) => ({ type, seat, target }));
    case 'discard':
      return times(Math.max(cardsToPickFrom(board), FACES_BY_INDEX.length), (index) => ({
        type,
        seat,
        index,
      }));
  }
}

function times(count: number, make: (index: number) => Move): Move[] {
  const moves: Move[] = [];
  for (let index = 0; index < count; index++) moves.push(make(index));
  return moves;
}
