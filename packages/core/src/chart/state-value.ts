import type { StateValue } from 'xstate';
import { type FlowStep, stepById } from '../flow/steps.js';

/** A step as the `value` of an xstate snapshot. */
export function stateValueOf({ id, phase }: FlowStep): StateValue {
  return phase === id ? id : { [phase]: id };
}

/** The way back. */
export function stepIn(value: StateValue): FlowStep {
  return typeof value === 'string' ? stepById(value) : stepIn(Object.values(value)[0] ?? '');
}
