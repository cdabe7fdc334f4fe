import type { MetaObject, ParameterizedObject, StateMachine, StateSchema } from 'xstate';
import type { GameEvent } from '../model/event.js';
import type { GameAction } from '../model/move.js';
import type { StateTag } from '../model/state.js';
import type { GameContext, GameInput, GameOutput } from './context.js';

/** The `value` of a snapshot of {@link gringoMachine}, and what its `matches` takes. */
export type GameStateValue =
  | 'placement'
  | 'auction'
  | { expedition: 'ownCards' | 'otherStacks' | 'success' }
  | { penalty: 'blindPick' | 'ownChoice' | 'cardGone' }
  | 'elimination'
  | 'victory';

/**
 * The type of {@link gringoMachine}. Its events are each {@link GameAction}, it emits each {@link GameEvent}, and it goes
 * from a {@link GameInput} to a {@link GameOutput}. Its states are a {@link GameStateValue}, with a {@link StateTag}.
 */
export type GringoMachine = StateMachine<
  GameContext,
  GameAction,
  Record<never, never>,
  never,
  ParameterizedObject,
  ParameterizedObject,
  never,
  GameStateValue,
  StateTag,
  GameInput,
  GameOutput,
  GameEvent,
  MetaObject,
  StateSchema
>;
