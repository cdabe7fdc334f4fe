import { flow } from '../flow/flow.js';
import type { StateId } from '../model/state.js';
import { type GuardName, STATES, TRANSITIONS } from './descriptions.js';

interface Transition {
  readonly guard?: GuardName;
  readonly actions?: unknown;
}

interface State {
  readonly id: StateId | 'gringo';
  readonly on?: Readonly<Record<string, Transition | readonly Transition[]>>;
  readonly always?: readonly Transition[];
  readonly states?: Readonly<Record<string, State>>;
}

/** The flow as xstate and its inspector get it: plain data, with a description on each state and transition. */
export const chartDefinition: typeof flow = /* @__PURE__ */ describeState(flow);

function describeState<Node extends State>(state: Node): Node {
  const { id, on, always, states } = state;
  return {
    ...state,
    description: STATES[id],
    ...(on && { on: mapValues(on, describeTransitions) }),
    ...(always && { always: describeTransitions(always) }),
    ...(states && { states: mapValues(states, describeState) }),
  };
}

function describeTransitions(transitions: Transition | readonly Transition[]): Transition[] {
  return [transitions]
    .flat()
    .map((each) => ({ ...each, description: TRANSITIONS[each.guard ?? 'nextRound'] }));
}

function mapValues<From, To>(
  values: Readonly<Record<string, From>>,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, map(value)]));
}
