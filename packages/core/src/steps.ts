import { type FlowState, flow } from './flow.js';
import type { Move } from './move.js';
import { type Check, checks, type Effect, effects, type Fact, facts, type Play, plays } from './wiring.js';

/** The part of a round that the game waits in. The chart also has `elimination`, which it only passes through. */
export type Phase = 'placement' | 'auction' | 'expedition' | 'penalty' | 'victory';

/** A leaf of the flow, with every name resolved, so that a move looks nothing up. */
export interface Step {
  readonly id: string;
  readonly phase: Phase;
  readonly moves: { type: Move['type']; check: Check; play: Play; next: Step }[];
  readonly exits: { fact: Fact | undefined; effect: Effect | undefined; next: Step }[];
}

const steps = /* @__PURE__ */ resolveFlow();

export function stepById(id: string): Step {
  return steps.get(id) as Step;
}

function resolveFlow(): Map<string, Step> {
  const leaves = Object.values<FlowState>(flow.states).flatMap((phase) =>
    Object.values(phase.states ?? { phase }).map((leaf) => {
      const step: Step = { id: leaf.id, phase: phase.id as Phase, moves: [], exits: [] };
      return { leaf, step };
    }),
  );
  const byId = new Map(leaves.map(({ step }) => [step.id, step]));
  const find = (target: string): Step => byId.get(target.slice(1)) as Step;

  for (const { leaf, step } of leaves) {
    for (const [type, { guard, actions, target }] of Object.entries(leaf.on ?? {})) {
      step.moves.push({
        type: type as Move['type'],
        check: checks[guard] as Check,
        play: plays[actions] as Play,
        next: target ? find(target) : step,
      });
    }
    for (const { guard, actions, target } of leaf.always ?? []) {
      step.exits.push({
        fact: guard && facts[guard],
        effect: actions && effects[actions],
        next: find(target),
      });
    }
  }
  return byId;
}
