import {
  type AnyStateMachine,
  enqueueActions,
  type MetaObject,
  type SnapshotFrom,
  type StateMachine,
  type StateSchema,
  setup,
} from 'xstate';
import { copyBoard, type Victory } from './board.js';
import type { GameEvent } from './event.js';
import { flow } from './flow.js';
import { createGame, type GameState } from './game.js';
import { type Move, readMove } from './move.js';
import type { GameOptions } from './options.js';
import { stepById } from './steps.js';
import { mayAct } from './turn.js';
import { type Check, checks, effects, facts, type Play, plays } from './wiring.js';

/**
 * The type of {@link gringoMachine}. Its events are moves, its input is the options, its output is the
 * victory, and it emits game events. Its context and the names of its inner states are private.
 */
export type GringoMachine = StateMachine<
  Omit<GameState, 'step'>,
  Move,
  Record<never, never>,
  never,
  never,
  never,
  never,
  'placement' | 'auction' | { expedition: string } | { penalty: string } | 'elimination' | 'victory',
  string,
  GameOptions,
  Victory,
  GameEvent,
  MetaObject,
  StateSchema
>;

type Context = Omit<GameState, 'step'>;
type Args = { context: Context; event: Move };

/**
 * The game as an xstate statechart. A refused move changes nothing, and `snapshot.can(move)` is true exactly
 * when {@link applyMove} would accept it. Overriding its guards or actions with `provide` is not supported.
 *
 * xstate stops an actor that gets bad input, `null` or an event without a type, so put anything from outside
 * through {@link createGame} and {@link applyMove} first.
 *
 * @example
 * ```ts
 * import { gringoMachine } from '@gringo/core';
 * import { createActor } from 'xstate';
 *
 * const actor = createActor(gringoMachine, { input: { players: 3 } }).start();
 * actor.on('cardPlaced', (event) => console.log(event.seat));
 * actor.send({ type: 'place', seat: 0, face: 'day' });
 * actor.getSnapshot().matches('placement'); // true
 * ```
 */
export const gringoMachine: GringoMachine = /* @__PURE__ */ mountFlow();

/**
 * The game inside a snapshot of the statechart, for {@link viewFor} and the other pure functions.
 *
 * @example
 * ```ts
 * import { gringoMachine, stateOf, viewFor } from '@gringo/core';
 * import { createActor } from 'xstate';
 *
 * const actor = createActor(gringoMachine, { input: { players: 3 } }).start();
 * const view = viewFor(stateOf(actor.getSnapshot()), 0);
 * ```
 */
export function stateOf(snapshot: SnapshotFrom<GringoMachine>): GameState {
  const { value, context } = snapshot;
  const step = typeof value === 'string' ? value : (Object.values(value)[0] as string);
  return { options: context.options, step, board: context.board };
}

/**
 * The way back from {@link stateOf}: a snapshot from which an actor goes on with a game.
 *
 * @example
 * ```ts
 * import { createGame, gringoMachine, snapshotOf } from '@gringo/core';
 * import { createActor } from 'xstate';
 *
 * const state = createGame({ players: 3 });
 * const actor = createActor(gringoMachine, { input: state.options, snapshot: snapshotOf(state) }).start();
 * ```
 */
export function snapshotOf(state: GameState): SnapshotFrom<GringoMachine> {
  const { options, step, board } = state;
  const { phase } = stepById(step);
  const value = phase === step ? step : { [phase]: step };
  return gringoMachine.resolveState({
    value,
    context: { options, board },
    output: board.victory ?? undefined,
  });
}

/** A function, so that a bundler can drop the machine, and xstate with it, from a program of pure rules. */
function mountFlow(): GringoMachine {
  const machine: AnyStateMachine = setup({
    types: {} as { context: Context; events: Move; input: GameOptions; output: Victory; emitted: GameEvent },
    guards: {
      ...mount(checks, asMoveGuard),
      ...mount(
        facts,
        (fact) =>
          ({ context }: Args) =>
            fact(context.board),
      ),
    },
    actions: { ...mount(plays, (play) => asAction(counted(play))), ...mount(effects, asAction) },
  }).createMachine({
    ...flow,
    context: ({ input }) => {
      const { options, board } = createGame(input);
      return { options, board };
    },
    output: ({ context }) => ({ ...(context.board.victory as Victory) }),
  });
  return machine as GringoMachine;
}

function mount<Name extends string, Rule, Mounted>(
  rules: Record<Name, Rule>,
  wrap: (rule: Rule) => Mounted,
): Record<Name, Mounted> {
  const entries = Object.entries<Rule>(rules).map(([name, rule]) => [name, wrap(rule)]);
  return Object.fromEntries(entries);
}

/** A guard that throws would stop the actor, so it checks the move's shape before any rule sees it. */
function asMoveGuard(check: (typeof checks)[keyof typeof checks]): (args: Args) => boolean {
  return ({ context: { board }, event }) => {
    const move = readMove(event, board.players.length);
    return typeof move !== 'string' && mayAct(board, move.seat) && !(check as Check)(board, move);
  };
}

function counted(play: (typeof plays)[keyof typeof plays]): Play {
  return (board, events, event) => {
    board.moveCount += 1;
    (play as Play)(board, events, readMove(event, board.players.length) as Move);
  };
}

type Action = ReturnType<
  typeof enqueueActions<Context, Move, undefined, Move, never, never, never, never, GameEvent>
>;

function asAction(effect: Play): Action {
  return enqueueActions(({ context, event, enqueue }) => {
    const board = copyBoard(context.board);
    const events: GameEvent[] = [];
    effect(board, events, event);
    enqueue.assign({ board });
    for (const emitted of events) enqueue.emit(emitted);
  });
}
