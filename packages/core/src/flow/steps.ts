import type { Board } from '../model/board.js';
import { failOptions, type RuleBreach } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { MOVE_TYPES, type MoveOf, type MoveType } from '../model/move.js';
import type { GameState, Phase, StateId, StateTag } from '../model/state.js';
import { flow } from './flow.js';
import type { Flow, Leaf, MoveTransition, MoveTransitions } from './shape.js';
import { checks, type Effect, effects, type Fact, facts, plays } from './wiring.js';

export interface Transition<Type extends MoveType = MoveType> {
  readonly type: Type;
  // Methods, so that a transition for one type of move fits in a list of all types. Callers match `type` first.
  check(board: Board, move: MoveOf<Type>): RuleBreach | undefined;
  play(board: Board, move: MoveOf<Type>): GameEvent;
  readonly next: FlowStep;
}

/** A leaf of the flow, with its names replaced by the functions and steps that they stand for. */
export interface FlowStep {
  readonly id: StateId;
  /** The outer state. That may also be `elimination`, but no game ever waits there. */
  readonly phase: Phase;
  readonly tags: readonly StateTag[];
  readonly moves: Transition[];
  readonly exits: { fact: Fact | undefined; effect: Effect | undefined; next: FlowStep }[];
}

const steps = /* @__PURE__ */ resolveFlow(flow);

/** The id of a group, such as `expedition`, gives its first step. */
export function stepById(id: string): FlowStep {
  return steps.get(id) as FlowStep;
}

/** The step that a game waits in. Every function that takes a state starts here, so this is where it is checked. */
export function stepOf(state: GameState): FlowStep {
  const step = state?.board?.players && state.options?.rules && steps.get(state.step);
  return (
    step || failOptions('That is not a game state. Get one from createGame, applyMove, replay or stateOf.')
  );
}

/** Follows the transitions that need no move, to the step that waits for one. `route` collects the steps on the way. */
export function followExits(step: FlowStep, board: Board, events: GameEvent[], route?: FlowStep[]): FlowStep {
  route?.push(step);
  for (const { fact, effect, next } of step.exits) {
    if (fact && !fact(board)) continue;
    if (effect) events.push(effect(board));
    return followExits(next, board, events, route);
  }
  return step;
}

function resolveFlow({ states }: Flow): Map<string, FlowStep> {
  const byId = new Map<string, FlowStep>();
  const leaves: [Leaf, FlowStep][] = [];
  for (const outer of Object.values(states)) {
    for (const leaf of outer.states ? Object.values(outer.states) : [outer]) {
      const step: FlowStep = {
        id: leaf.id,
        phase: outer.id as Phase,
        tags: leaf.tags ?? [],
        moves: [],
        exits: [],
      };
      byId.set(leaf.id, step);
      if (leaf.id === outer.initial) byId.set(outer.id, step);
      leaves.push([leaf, step]);
    }
  }

  for (const [{ on = {}, always = [] }, step] of leaves) {
    const find = (target?: string): FlowStep => byId.get(target?.slice(1) ?? step.id) as FlowStep;
    step.moves.push(...MOVE_TYPES.flatMap((type) => resolveMove(type, on, find) ?? []));
    for (const { guard, actions, target } of always) {
      step.exits.push({
        fact: guard && facts[guard],
        effect: actions && effects[actions],
        next: find(target),
      });
    }
  }
  return byId;
}

function resolveMove<Type extends MoveType>(
  type: Type,
  on: MoveTransitions,
  find: (target?: string) => FlowStep,
): Transition<Type> | undefined {
  const named: MoveTransition<Type> | undefined = on[type];
  return (
    named && {
      type,
      check: checks[type][named.guard],
      play: plays[type][named.actions],
      next: find(named.target),
    }
  );
}
