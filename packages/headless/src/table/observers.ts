import type { GameActor, Inspector } from '@gringo/core';
import { applyEntry, entriesOf, orThrow, type Past, tellInspector, watchActor } from '@gringo/core/internal';
import { runSafely } from '../connection/report.js';
import type { Settings } from './settings.js';

/** Shows the actor to the app's inspector, whose errors are reported and do not stop the game. */
export function startInspection(actor: GameActor, { inspect = {}, inspectAs, report }: Settings): void {
  const guarded: Inspector = (message) => runSafely(() => tellInspector(inspect, message), report);
  const listen = watchActor(inspectAs, guarded, actor);
  actor.system.inspect(listen);
  // The inspector may have closed the table on its first message.
  const snapshot = actor.getSnapshot();
  if (snapshot.status !== 'stopped') return;
  listen({ type: '@xstate.snapshot', event: { type: 'xstate.stop' }, snapshot, actorRef: actor, rootId: '' });
}

/** Tells `onMove` and `onResign` of each entry in a change. They get their own events, so they cannot alter the game. */
export function tellObservers(before: Past, now: Past, { onMove, onResign, report }: Settings): void {
  if (!onMove && !onResign) return;
  let latest = before.state;
  for (const entry of entriesOf(now.record, before.record)) {
    const { state, events } = orThrow(applyEntry(latest, entry));
    const { action } = entry;
    latest = state;
    runSafely(
      () =>
        action.type === 'resign'
          ? onResign?.({ seat: action.seat, state, events })
          : onMove?.({ move: { ...action }, state, events }),
      report,
    );
  }
}
