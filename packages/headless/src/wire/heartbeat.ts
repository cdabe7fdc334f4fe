import { after, type Cancel, type Clock, systemClock } from '../connection/clock.js';

export interface Heartbeat {
  /** Call this for each message from the other side. */
  readonly restart: () => void;
  readonly stop: () => void;
}

/** Its timers do not keep Node or Bun running. */
const backgroundClock: Clock = {
  ...systemClock,
  setTimeout(callback, ms) {
    const handle = systemClock.setTimeout(callback, ms) as { unref?: () => void } | undefined;
    handle?.unref?.();
    return handle;
  },
};

/** Calls `ping` after half of `timeout` in silence, and `onLost` if the silence then lasts another `timeout`. */
export function createHeartbeat(timeout: number, ping: () => void, onLost: () => void): Heartbeat {
  let cancel: Cancel | undefined;
  return {
    restart() {
      cancel?.();
      cancel = after(backgroundClock, timeout / 2, () => {
        cancel = after(backgroundClock, timeout, onLost);
        ping();
      });
    },
    stop: () => cancel?.(),
  };
}
