import type { MetaObject, SnapshotFrom, StateMachine, StateSchema } from 'xstate';
import { stepOf } from '../flow/steps.js';
import type { Victory } from '../model/board.js';
import { failOptions } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import type { Move } from '../model/move.js';
import type { GameOptions } from '../model/options.js';
import type { Seat } from '../model/seat.js';
import type { GameState } from '../model/state.js';
import { stateValueOf } from './definition.js';
import { mountFlow } from './mount.js';

/**
 * The type of {@link gringoMachine}. Its events are moves and `resign`, its input is the options, its output is the
 * victory, and it emits game events. Its context and the names of its inner states are private.
 */
export type GringoMachine = StateMachine<
  Omit<GameState, 'step'>,
  Move | { readonly type: 'resign'; readonly seat: Seat },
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

/**
 * The game as an xstate statechart. A refused move changes nothing, and `snapshot.can(move)` is true exactly
 * when {@link applyMove} would accept it. Overriding its guards or actions with `provide` is not supported.
 *
 * xstate stops an actor that gets bad input, `null` or an event without a type, so put anything from outside
 * through {@link createGame} and {@link applyMove} first.
 *
 * @example
 * ```ts
 * import { gringoMachine } from 'gringo';
 * import { createActor } from 'xstate';
 *
 * const actor = createActor(gringoMachine, { input: { players: 3 } }).start();
 * actor.on('cardPlaced', (event) => console.log(event.seat));
 * actor.send({ type: 'place', seat: 0, face: 'day' });
 * actor.getSnapshot().matches('placement'); // true
 * ```
 */
export const gringoMachine: GringoMachine = /* @__PURE__ */ mountFlow() as GringoMachine;

/**
 * The game inside a snapshot of the statechart, for {@link viewFor} and the other pure functions.
 *
 * @example
 * ```ts
 * import { gringoMachine, stateOf, viewFor } from 'gringo';
 * import { createActor } from 'xstate';
 *
 * const actor = createActor(gringoMachine, { input: { players: 3 } }).start();
 * const view = viewFor(stateOf(actor.getSnapshot()), 0);
 * ```
 */
export function stateOf(snapshot: SnapshotFrom<GringoMachine>): GameState {
  if (!snapshot?.context?.board)
    failOptions("That is not a snapshot of gringoMachine. Get one from an actor's getSnapshot().");
  const { value, context } = snapshot;
  const step = typeof value === 'string' ? value : (Object.values(value)[0] as string);
  return { options: context.options, step, board: context.board };
}

/**
 * The way back from {@link stateOf}: a snapshot from which an actor goes on with a game.
 *
 * @example
 * ```ts
 * import { createGame, gringoMachine, snapshotOf } from 'gringo';
 * import { createActor } from 'xstate';
 *
 * const state = createGame({ players: 3 });
 * const actor = createActor(gringoMachine, { input: state.options, snapshot: snapshotOf(state) }).start();
 * ```
 */
export function snapshotOf(state: GameState): SnapshotFrom<GringoMachine> {
  const value = stateValueOf(stepOf(state));
  const { options, board } = state;
  return gringoMachine.resolveState({
    value,
    context: { options, board },
    output: board.victory ?? undefined,
  });
}
