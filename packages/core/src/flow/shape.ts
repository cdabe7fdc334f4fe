import type { MoveType } from '../model/move.js';
import type { CheckName, effects, facts, PlayName, resignationFacts } from './wiring.js';

/** A move that a state accepts. Its guard and action must be written for that type of move. */
export interface MoveTransition<Type extends MoveType, Id extends string = string> {
  readonly guard: CheckName<Type>;
  readonly actions: PlayName<Type>;
  /** Without a target, the game stays in the same state. */
  readonly target?: `#${Id}`;
}

export type MoveTransitions<Id extends string = string> = {
  readonly [Type in MoveType]?: MoveTransition<Type, Id>;
};

/** A transition that needs no move. Of a state's list, the first whose guard holds is taken. */
interface Exit<Id extends string> {
  readonly guard?: keyof typeof facts;
  readonly actions?: keyof typeof effects;
  readonly target: `#${Id}`;
}

/** A state with no states inside it. The game always stands in one of these. */
export interface Leaf<Id extends string = string> {
  readonly id: Id;
  readonly type?: 'final';
  readonly on?: MoveTransitions<NoInfer<Id>>;
  readonly always?: readonly Exit<NoInfer<Id>>[];
  readonly initial?: never;
  readonly states?: never;
}

/** A group of leaves. It has no transitions, because `applyMove` looks for them on the leaf alone. */
interface Group<Id extends string> {
  readonly id: Id;
  readonly initial: NoInfer<Id>;
  readonly states: Readonly<Record<string, Leaf<Id>>>;
  readonly on?: never;
  readonly always?: never;
}

/** What a resignation leads to. The first whose guard holds is taken. */
interface ResignTransition<Id extends string> {
  readonly guard: keyof typeof resignationFacts;
  readonly actions: readonly ['leaveGame', ...(keyof typeof effects)[]];
  /** Without a target, the game stays in the same state. */
  readonly target?: `#${Id}`;
}

/** The part of xstate's config that both the chart and `applyMove` run. */
export interface Flow<Id extends string> {
  readonly id: 'gringo';
  readonly initial: NoInfer<Id>;
  readonly on: { readonly resign: readonly ResignTransition<NoInfer<Id>>[] };
  readonly states: Readonly<Record<string, Leaf<Id> | Group<Id>>>;
}

/** Gives the flow back unchanged. The compiler collects its states' ids here, and checks each target against them. */
export function defineFlow<const Id extends string>(definition: Flow<Id>): Flow<Id> {
  return definition;
}
