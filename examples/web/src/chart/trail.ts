import type { ChartStep } from '@gringo/example-server/messages';
import type { ChartArrow } from './layout.js';

/** The last move, and the states that it led through: the one it was made in first, the active one last. */
export interface Trail {
  readonly moveCount: number;
  readonly move: string | null;
  readonly states: readonly string[];
}

export function extendTrail(trail: Trail | undefined, { moveCount, move, value }: ChartStep): Trail {
  const state = typeof value === 'string' ? value : (Object.values(value)[0] as string);
  if (trail && moveCount === trail.moveCount) {
    return trail.states.at(-1) === state ? trail : { ...trail, states: [...trail.states, state] };
  }
  if (trail && moveCount === trail.moveCount + 1)
    return { moveCount, move, states: [...trail.states.slice(-1), state] };
  return { moveCount, move: null, states: [state] };
}

export function wasTaken({ source, target, move }: ChartArrow, trail: Trail): boolean {
  const index = trail.states.findIndex((state, at) => state === source && trail.states[at + 1] === target);
  return index >= 0 && (move === null || move === trail.move);
}
