import { DESCRIPTIONS, flow, type StateId } from '../flow/flow.js';
import type { Step } from '../flow/steps.js';

interface Described {
  readonly id: StateId | 'gringo';
  readonly states?: Readonly<Record<string, Described>>;
}

/** The flow as xstate and its inspector get it: plain data, with a description on each state. */
export const chartDefinition: typeof flow = /* @__PURE__ */ withDescriptions(flow);

function withDescriptions<State extends Described>(state: State): State {
  const inner = Object.entries(state.states ?? {}).map(([key, child]) => [key, withDescriptions(child)]);
  return {
    ...state,
    description: DESCRIPTIONS[state.id],
    ...(state.states && { states: Object.fromEntries(inner) }),
  };
}

/** A step as the `value` of an xstate snapshot. */
export function stateValueOf({ id, phase }: Step): string | Record<string, string> {
  return phase === id ? id : { [phase]: id };
}
