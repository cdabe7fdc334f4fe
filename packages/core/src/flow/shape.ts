import type { MoveType } from '../model/move.js';
import type { StateId, StateTag } from '../model/state.js';
import type { CheckName, effects, facts, PlayName, resignationFacts } from './wiring.js';

/** A move that a state accepts. Its guard and action must be written for that type of move. */
export interface MoveTransition<Type extends MoveType> {
  readonly guard: CheckName<Type>;
  readonly actions: PlayName<Type>;
  /** Without a target, the game stays in the same state. */
  readonly target?: `#${StateId}`;
}

export type MoveTransitions = {
  readonly [Type in MoveType]?: MoveTransition<Type>;
};

/** A transition that needs no move. Of a state's list, the first whose guard holds is taken. */
interface Exit {
  readonly guard?: keyof typeof facts;
  readonly actions?: keyof typeof effects;
  readonly target: `#${StateId}`;
}

/** A state with no states inside it. The game always stands in one of these. */
export interface Leaf {
  readonly id: StateId;
  readonly type?: 'final';
  readonly tags?: readonly StateTag[];
  readonly on?: MoveTransitions;
  readonly always?: readonly Exit[];
  readonly initial?: never;
  readonly states?: never;
}

/** A group of leaves. It has no transitions, because `applyMove` looks for them on the leaf alone. */
interface Group {
  readonly id: StateId;
  readonly initial: StateId;
  readonly states: Readonly<Record<string, Leaf>>;
  readonly on?: never;
  readonly always?: never;
}

/** What a resignation leads to. The first whose guard holds is taken. */
interface ResignTransition {
  readonly guard: keyof typeof resignationFacts;
  readonly actions: readonly ['leaveGame', ...(keyof typeof effects)[]];
  /** Without a target, the game stays in the same state. */
  readonly target?: `#${StateId}`;
}

/** The part of xstate's config that both the chart and `applyMove` run. */
export interface Flow {
  readonly id: 'gringo';
  readonly initial: StateId;
  readonly on: { readonly resign: readonly ResignTransition[] };
  readonly states: Readonly<Record<string, Leaf | Group>>;
}
