import type { Board } from '../model/board.js';
import { failOptions } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import { MOVE_TYPES, type MoveType } from '../model/move.js';
import type { GameState, Phase } from '../model/state.js';
import { flow } from './flow.js';
import type { Leaf, MoveTransition, MoveTransitions } from './shape.js';
import { type Check, checks, type Effect, effects, type Fact, facts, type Play, plays } from './wiring.js';

interface Transition<Type extends MoveType> {
  readonly check: Check<Type>;
  readonly play: Play<Type>;
  readonly next: Step;
}

type Transitions<Type extends MoveType = MoveType> = { [Each in Type]?: Transition<Each> };

/** A leaf of the flow, with its names replaced by the functions and steps that they stand for. */
export interface Step {
  readonly id: string;
  /** The outer state. That may also be `elimination`, but no game ever waits there. */
  readonly phase: Phase;
  readonly moveTypes: readonly MoveType[];
  readonly moves: Transitions;
  readonly exits: { fact: Fact | undefined; effect: Effect | undefined; next: Step }[];
}

const steps = /* @__PURE__ */ resolveFlow();

/** The id of a group, such as `expedition`, gives its first step. */
export function stepById(id: string): Step {
  return steps.get(id) as Step;
}

/** The step that a game waits in. Every function that takes a state starts here, so this is where it is checked. */
export function stepOf(state: GameState): Step {
  const step = state?.board?.players && state.options?.rules && steps.get(state.step);
  return (
    step || failOptions('That is not a game state. Get one from createGame, applyMove, replay or stateOf.')
  );
}

export function transitionFor<Type extends MoveType>(step: Step, type: Type): Transition<Type> | undefined {
  return step.moves[type];
}

/** Follows the transitions that need no move, to the step that waits for one. */
export function followExits(step: Step, board: Board, events: GameEvent[]): Step {
  for (const { fact, effect, next } of step.exits) {
    if (fact && !fact(board)) continue;
    effect?.(board, events);
    return followExits(next, board, events);
  }
  return step;
}

function resolveFlow(): Map<string, Step> {
  const byId = new Map<string, Step>();
  const leaves: [Leaf, Step][] = [];
  for (const outer of Object.values(flow.states)) {
    for (const leaf of outer.states ? Object.values(outer.states) : [outer]) {
      const moveTypes = MOVE_TYPES.filter((type) => leaf.on?.[type]);
      const step: Step = { id: leaf.id, phase: outer.id as Phase, moveTypes, moves: {}, exits: [] };
      byId.set(leaf.id, step);
      if (leaf.id === outer.initial) byId.set(outer.id, step);
      leaves.push([leaf, step]);
    }
  }

  for (const [{ on = {}, always = [] }, step] of leaves) {
    const find = (target?: string): Step => byId.get(target?.slice(1) ?? step.id) as Step;
    for (const type of step.moveTypes) resolveMove(type, on, step.moves, find);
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
  moves: Transitions<Type>,
  find: (target?: string) => Step,
): void {
  const named: MoveTransition<Type> | undefined = on[type];
  if (!named) return;
  moves[type] = {
    check: checks[type][named.guard],
    play: plays[type][named.actions],
    next: find(named.target),
  };
}
