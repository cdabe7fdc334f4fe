import {
  type GameState,
  type GringoMachine,
  gringoMachine,
  inspectAs,
  snapshotOf,
  type Viewer,
} from '@gringo/core';
import { type Actor, createActor, type EventFrom, type InspectionEvent } from 'xstate';
import type { ChartStep } from '../protocol/messages.js';

/**
 * A table takes one inspector, and here each client may want its own. So each gets a copy of the game's actor,
 * which is sent every stored move. `inspectAs` keeps the other seats' secrets from it.
 */
export class Inspectors {
  readonly #actors = new Set<Actor<GringoMachine>>();

  /** Starts from the game as it stands, and returns a function that stops. */
  add(state: GameState, viewer: Viewer, listener: (message: InspectionEvent) => void): () => void {
    const inspect = inspectAs(viewer, listener);
    const actor = createActor(gringoMachine, { input: state.options, snapshot: snapshotOf(state), inspect });
    this.#actors.add(actor.start());
    return () => this.#actors.delete(actor);
  }

  send(event: EventFrom<GringoMachine>): void {
    for (const actor of this.#actors) actor.send(event);
  }
}

/** Takes the chart's step out of an inspector's snapshot message, whose context is a view. */
export function chartStepOf(message: InspectionEvent): ChartStep | undefined {
  if (message.type !== '@xstate.snapshot') return undefined;
  const { value, context } = message.snapshot as unknown as {
    value: ChartStep['value'];
    context: { moveCount: number };
  };
  return { moveCount: context.moveCount, move: message.event.type, value };
}
