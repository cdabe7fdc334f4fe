import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';

/** A transition as the chart draws it. */
export interface Transition {
  readonly source: string;
  /** `null` if the game stays in the same state. */
  readonly target: string | null;
  /** The event that takes it, or `null` if the game takes it by itself. */
  readonly event: string | null;
  /** The only transition that has no guard is the one that starts the next round. */
  readonly guard: string;
}

/** Every state inside this one, in the order of the flow. */
export function descendantsOf(node: AnyStateNode): AnyStateNode[] {
  return Object.values(node.states).flatMap((child) => [child, ...descendantsOf(child)]);
}

export function transitionsOf(node: AnyStateNode): Transition[] {
  const all: AnyTransitionDefinition[] = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
  return all.map(({ target, eventType, guard }) => ({
    source: node.id,
    target: target?.[0]?.id ?? null,
    event: eventType || null,
    guard: String(guard ?? 'nextRound'),
  }));
}

/** The moves that keep the game in this state. */
export function loopsOf(node: AnyStateNode): string[] {
  return transitionsOf(node).flatMap(({ target, event }) => (target || !event ? [] : event));
}

/** A transition from one state to another. `name` is the key of its label. */
export interface Arrow {
  readonly source: string;
  readonly target: string;
  readonly name: string;
  readonly isMove: boolean;
}

/** The arrows between a machine's states: those that lead on, and those that lead back to the first state. */
export function arrowsOf(root: AnyStateNode): { readonly onward: Arrow[]; readonly back: Arrow[] } {
  const nodes = descendantsOf(root);
  const arrows = nodes
    .flatMap(transitionsOf)
    .flatMap(({ source, target, event, guard }) =>
      target ? { source, target, name: event ?? guard, isMove: event !== null } : [],
    );
  const isBack = ({ target }: Arrow): boolean => target === nodes[0]?.id;
  return { onward: arrows.filter((arrow) => !isBack(arrow)), back: arrows.filter(isBack) };
}
