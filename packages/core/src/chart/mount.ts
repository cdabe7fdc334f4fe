import { type AnyStateMachine, assign, createMachine, emit } from 'xstate';
import { createGame } from '../flow/create.js';
import { flow } from '../flow/flow.js';
import { resignationHolds } from '../flow/resign.js';
import { type Check, checks, effects, facts, type Play, plays } from '../flow/wiring.js';
import { type Board, copyBoard, type Victory } from '../model/board.js';
import type { GameEvent } from '../model/event.js';
import { withoutNegativeZero } from '../model/input.js';
import { MOVE_TYPES, type Move, type MoveOf, type MoveType, readMove } from '../model/move.js';
import type { GameOptions } from '../model/options.js';
import { isSeat, type Seat } from '../model/seat.js';
import type { GameState } from '../model/state.js';
import { leaveGame } from '../rules/resignation.js';
import { mayAct } from '../rules/turn.js';
import { chartDefinition } from './definition.js';

/** `happened` carries an action's event to the `emit` that follows it. */
type Context = Omit<GameState, 'step'> & { readonly happened?: GameEvent };
type ChartEvent = Move | { readonly type: 'resign'; readonly seat: Seat };
type Guard = (args: { context: Context; event: ChartEvent }) => boolean;
type Action = ReturnType<typeof assign<Context, ChartEvent, unknown, ChartEvent, never>>;

/** A function, so that a bundler can drop the machine, and xstate with it, from a program of pure rules. */
export function mountFlow(): AnyStateMachine {
  const guards: Record<string, Guard> = {};
  const actions: Record<string, Action> = {};
  for (const [name, fact] of Object.entries(facts)) guards[name] = ({ context }) => fact(context.board);
  for (const [name, effect] of Object.entries(effects)) actions[name] = asAction(effect);
  for (const type of MOVE_TYPES) mountMove(type, guards, actions);
  mountResignation(guards, actions);

  return createMachine(
    {
      ...withEmits(chartDefinition),
      types: {} as {
        context: Context;
        events: ChartEvent;
        input: GameOptions;
        output: Victory;
        emitted: GameEvent;
      },
      context: ({ input }) => {
        const { options, board } = createGame(input);
        return { options, board };
      },
      output: ({ context }) => ({ ...(context.board.victory as Victory) }),
    },
    { guards, actions: { ...actions, emitEvent: emit(({ context }) => context.happened as GameEvent) } },
  );
}

/**
 * In xstate an action either changes the context or emits, so each of the flow's is followed by `emitEvent`.
 * `enqueueActions` could do both in one, but it is slower, and brings every other built-in action into a bundle.
 */
function withEmits(definition: typeof flow): typeof flow {
  return JSON.parse(JSON.stringify(definition), (key, value: unknown) =>
    key === 'actions' ? [value].flat().flatMap((name) => [name, 'emitEvent']) : value,
  );
}

function mountMove<Type extends MoveType>(
  type: Type,
  guards: Record<string, Guard>,
  actions: Record<string, Action>,
): void {
  // A guard that throws would stop the actor, so the event's shape is checked before any rule sees it.
  const read = (board: Board, event: ChartEvent): (Move & MoveOf<Type>) | undefined => {
    const move = readMove(event, board.players.length);
    return typeof move !== 'string' && isOfType(move, type) ? move : undefined;
  };
  for (const [name, check] of Object.entries<Check<Type>>(checks[type])) {
    guards[name] = ({ context: { board }, event }) => {
      const move = read(board, event);
      return move !== undefined && mayAct(board, move.seat) && !check(board, move);
    };
  }
  for (const [name, play] of Object.entries<Play<Type>>(plays[type])) {
    actions[name] = asAction((board, event) => {
      const move = read(board, event);
      board.moveCount += 1;
      return move && play(board, move);
    });
  }
}
function mountResignation(guards: Record<string, Guard>, actions: Record<string, Action>): void {
  for (const { guard } of flow.on.resign) {
    guards[guard] = ({ context: { board }, event }) => {
      const seat = readSeat(event, board.players.length);
      return seat !== undefined && resignationHolds(guard, board, seat);
    };
  }
  actions.leaveGame = asAction((board, { seat }) => leaveGame(board, withoutNegativeZero(seat)));
}

/** An event from outside may have any `seat`, even a getter that throws. */
function readSeat(event: ChartEvent, seatCount: number): Seat | undefined {
  try {
    const { seat } = event;
    return isSeat(seat, seatCount) ? seat : undefined;
  } catch {
    return undefined;
  }
}

function isOfType<Type extends MoveType>(move: Move, type: Type): move is Move & MoveOf<Type> {
  return move.type === type;
}

function asAction(effect: (board: Board, event: ChartEvent) => GameEvent | undefined): Action {
  return assign(({ context, event }) => {
    const board = copyBoard(context.board);
    return { board, happened: effect(board, event) };
  });
}
