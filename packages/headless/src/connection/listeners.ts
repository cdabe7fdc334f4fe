import type { Connection, Listener, Snapshot } from './connection.js';
import { type Report, runSafely } from './report.js';

export interface Listeners {
  readonly subscribe: Connection['subscribe'];
  readonly notify: () => void;
}

export function createListeners(getSnapshot: () => Snapshot, report: Report): Listeners {
  const subscriptions = new Set<{ readonly listener: Listener; heard: Snapshot }>();
  return {
    subscribe(listener) {
      const subscription = { listener, heard: getSnapshot() };
      subscriptions.add(subscription);
      return { unsubscribe: () => void subscriptions.delete(subscription) };
    },
    notify() {
      for (const subscription of subscriptions) {
        // An earlier listener may have subscribed this one, or closed the table and so told it already.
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
