// The rules, as the machine's guards and actions need them: on its context, and on an event that anyone may have sent.
import type { Check, Effect, Play } from '../flow/wiring.js';
import { type Board, copyBoard } from '../model/board.js';
import type { GameEvent } from '../model/event.js';
import { withoutNegativeZero } from '../model/input.js';
import { type GameAction, type Move, type MoveOf, type MoveType, readMove } from '../model/move.js';
import { isSeat, type Seat } from '../model/seat.js';
import { withEntry } from '../record/entries.js';
import { leaveGame, mayResign } from '../rules/resignation.js';
import { mayAct } from '../rules/turn.js';
import type { GameContext } from './context.js';
import { ticketOf } from './ticket.js';

export interface Args {
  readonly context: GameContext;
  readonly event: GameAction;
}

/** What an action assigns, and what it emits. */
export interface Update extends Pick<GameContext, 'board' | 'record'> {
  readonly events: readonly GameEvent[];
}

/** A guard: the event is a move of this type, by a seat that may act, and the check finds nothing against it. */
export function move<Type extends MoveType>(type: Type, check: Check<Type>): (args: Args) => boolean {
  return ({ context: { board }, event }) => {
    const made = moveIn(event, type, board);
    return made !== undefined && mayAct(board, made.seat) && !check(board, made);
  };
}

/** A guard: the event names a seat that may resign, and the fact holds of it. */
export function resignation(holds: (board: Board, seat: Seat) => boolean): (args: Args) => boolean {
  return ({ context: { board }, event }) => {
    const seat = seatIn(event, board);
    return seat !== undefined && !board.victory && mayResign(board, seat) && holds(board, seat);
  };
}

/** A guard that needs no event. */
export function fact(holds: (board: Board) => boolean): (args: Args) => boolean {
  return ({ context }) => holds(context.board);
}

export function afterMove<Type extends MoveType>(type: Type, play: Play<Type>): (args: Args) => Update {
  return ({ context, event }) => {
    const board = copyBoard(context.board);
    const action = moveIn(event, type, board);
    if (!action) return { ...context, events: [] };
    const mark = ticketOf(event)?.mark;
    board.moveCount += 1;
    const told = play(board, action);
    return {
      board,
      record: context.record && withEntry(context.record, { action, mark }),
      events: mark ? [{ type: mark, seat: action.seat }, told] : [told],
    };
  };
}

export function afterResignation({ context, event }: Args): Update {
  const board = copyBoard(context.board);
  const seat = seatIn(event, board);
  if (seat === undefined) return { ...context, events: [] };
  const record = context.record && withEntry(context.record, { action: { type: 'resign', seat } });
  return { board, record, events: [leaveGame(board, seat)] };
}

export function after(effect: Effect): (args: Args) => Update {
  return ({ context }) => {
    const board = copyBoard(context.board);
    return { board, record: context.record, events: [effect(board)] };
  };
}

/** A guard that throws would stop the actor, so the event's shape is checked before any rule sees it. */
function moveIn<Type extends MoveType>(
  event: GameAction,
  type: Type,
  board: Board,
): (Move & MoveOf<Type>) | undefined {
  const read = readMove(event, board.players.length);
  return typeof read !== 'string' && isOfType(read, type) ? read : undefined;
}

function isOfType<Type extends MoveType>(read: Move, type: Type): read is Move & MoveOf<Type> {
  return read.type === type;
}

/** An event from outside may have any `seat`, even a getter that throws. */
function seatIn(event: GameAction, board: Board): Seat | undefined {
  try {
    const { seat } = event;
    return isSeat(seat, board.players.length) ? withoutNegativeZero(seat) : undefined;
  } catch {
    return undefined;
  }
}
