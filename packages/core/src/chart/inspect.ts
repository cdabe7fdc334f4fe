import type { InspectionEvent, SnapshotFrom } from 'xstate';
import type { Move } from '../model/move.js';
import type { Viewer } from '../model/seat.js';
import { checkInspector, type InspectedGame, type Inspector, mirrorGame } from './inspect-game.js';
import { type GringoMachine, gringoMachine, stateOf } from './machine.js';

/**
 * Wraps an xstate inspector so that it sees only what one viewer may. The inspector gets the game as a root
 * actor whose context is that viewer's {@link View}: the chart, each accepted move and resignation, and a snapshot for every
 * state entered, those only passed through included. Refused moves and all other actors are dropped.
 *
 * @param viewer - A seat or `'spectator'`. `'host'` shows the seed and every seat's view.
 * @throws {@link GringoError} `invalid-viewer`.
 * @example
 * ```ts
 * import { gringoMachine, inspectAs } from 'gringo';
 * import { createActor } from 'xstate';
 *
 * const inspect = inspectAs('spectator', (message) => console.log(message.type));
 * createActor(gringoMachine, { input: { players: 3 }, inspect }).start();
 * ```
 */
export function inspectAs(viewer: Viewer | 'host', inspect: Inspector): (event: InspectionEvent) => void {
  checkInspector(viewer, inspect);
  const mirrors = new WeakMap<object, InspectedGame>();

  // Nothing of a real message is passed on, since its actor, its input and its microsteps all lead to the secrets.
  return (message) => {
    const actor = message.actorRef as { sessionId: string; logic?: { config?: unknown } };
    if (actor.logic?.config !== gringoMachine.config || message.type !== '@xstate.snapshot') return;
    const mirror = mirrors.get(actor);
    if (mirror && message.event.type === 'xstate.stop') mirror.stop();
    else if (mirror) mirror.send(message.event as Move);
    else {
      const state = stateOf(message.snapshot as SnapshotFrom<GringoMachine>);
      mirrors.set(actor, mirrorGame(viewer, inspect, state, actor.sessionId));
    }
  };
}
