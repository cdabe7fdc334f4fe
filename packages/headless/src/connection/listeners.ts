import { assertOption } from './arguments.js';
import type { Cancel } from './clock.js';
import type { Connection, Listener, Snapshot } from './connection.js';
import { type Report, runSafely } from './report.js';

export interface Listeners {
  readonly subscribe: Connection['subscribe'];
  /** Calls each listener that has not yet heard the latest snapshot. */
  readonly notify: () => void;
}

/**
 * The subscribers of one connection.
 *
 * @param followSource - For a connection that wraps another. It is called when the first listener comes, and what it
 * returns is called when the last one leaves.
 */
export function createListeners(
  getSnapshot: () => Snapshot,
  report: Report,
  followSource?: () => Cancel,
): Listeners {
  const subscriptions = new Set<{ readonly listener: Listener; heard: Snapshot }>();
  let stopFollowing: Cancel | undefined;
  return {
    subscribe(listener) {
      assertOption(Object(listener) === listener, 'subscribe needs a function, or an observer with next.');
      if (subscriptions.size === 0) stopFollowing = followSource?.();
      const subscription = { listener, heard: getSnapshot() };
      subscriptions.add(subscription);
      return {
        unsubscribe() {
          if (subscriptions.delete(subscription) && subscriptions.size === 0) stopFollowing?.();
        },
      };
    },
    notify() {
      for (const subscription of subscriptions) {
        // Read anew for each listener, because an earlier one may have changed it by closing the table.
        const snapshot = getSnapshot();
        if (subscription.heard === snapshot) continue;
        subscription.heard = snapshot;
        const { listener } = subscription;
        runSafely(
          () => (typeof listener === 'function' ? listener(snapshot) : listener.next?.(snapshot)),
          report,
        );
      }
    },
  };
}
