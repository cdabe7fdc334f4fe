import type { InspectionEvent, Observer } from 'xstate';
import { stepById } from '../flow/steps.js';
import { failOptions } from '../model/error.js';
import { hasFields } from '../model/input.js';
import type { StateId } from '../model/state.js';
import { chartDefinition } from './definition.js';
import { stateValueOf } from './state-value.js';

/** What xstate takes as its `inspect` option, such as the `inspect` of a Stately inspector. */
export type Inspector = Observer<InspectionEvent> | ((event: InspectionEvent) => void);

/** The game at one moment, holding only what the inspector may be shown. */
export interface Moment {
  readonly step: StateId;
  readonly status: string;
  readonly context: object;
  readonly output: object | undefined;
}

/** Where the game stands among the actors that the inspector is shown. */
export interface Place {
  readonly id: string;
  readonly sessionId: string;
  readonly rootId: string;
  readonly parent?: object | undefined;
}

/** Shows an event and the moment after it. `route` has the state that it came in, and each that it led to. */
export type Show = (event: object, moment: Moment, route?: readonly StateId[], source?: object) => void;

export function checkInspector(inspect: Inspector): void {
  if (typeof inspect === 'function' || hasFields(inspect)) return;
  failOptions("inspect must be a function or an observer, such as an inspector's inspect property.");
}

/** Gives what the inspector returns, which may be a promise that rejects. */
export function tellInspector(inspect: Inspector, message: InspectionEvent): unknown {
  return typeof inspect === 'function' ? inspect(message) : inspect.next?.(message);
}

/**
 * Shows a game to an inspector, starting at once with `first`. Each message is built here, because a real one's
 * actor, input and microsteps all lead to the secrets.
 */
export function present(inspect: Inspector, { id, sessionId, rootId, parent }: Place, first: Moment): Show {
  let shown = snapshotAt(first, first.step);
  const actorRef = {
    id,
    sessionId,
    _parent: parent,
    logic: { config: chartDefinition },
    getSnapshot: () => shown,
  };
  // The actor and its snapshots have only what an inspector reads of real ones.
  const tell = (fields: object): unknown =>
    tellInspector(inspect, { actorRef, rootId, ...fields } as unknown as InspectionEvent);

  const show: Show = (event, moment, route = [], sourceRef = undefined) => {
    shown = snapshotAt(moment, moment.step);
    // Stately's inspector ignores microsteps, so without these snapshots `elimination` would never light up.
    const passing = { ...moment, status: 'active', output: undefined };
    const snapshots = [...route.slice(1, -1).map((step) => snapshotAt(passing, step)), shown];
    tell({ type: '@xstate.event', event, sourceRef });
    for (const snapshot of snapshots) tell({ type: '@xstate.snapshot', event, snapshot });
  };

  // Stately's inspector asks for the first snapshot later, when the game may have moved on.
  tell({
    type: '@xstate.actor',
    actorRef: { ...actorRef, getSnapshot: () => snapshotAt(first, first.step) },
  });
  show({ type: 'xstate.init' }, first);
  return show;
}

function snapshotAt({ status, context, output }: Moment, id: StateId): object {
  const step = stepById(id);
  return { status, value: stateValueOf(step), context, output, children: {}, tags: [...step.tags] };
}
