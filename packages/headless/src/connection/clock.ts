/** The table's only source of time. Pass a fake one in tests. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back after `ms`, and returns a handle for `clearTimeout`. */
  setTimeout(callback: () => void, ms: number): unknown;
  /** Cancels a timer. */
  clearTimeout(handle: unknown): void;
}

export type Cancel = () => void;

/** In a runtime without timers it never calls back. `checkClock` refuses it where a timer is needed. */
export const systemClock: Clock = {
  now: () => Date.now(),
  setTimeout: (callback, ms) => globalThis.setTimeout?.(callback, ms),
  clearTimeout: (handle) => globalThis.clearTimeout?.(handle as number),
};

/** Runtimes fire a longer timer at once, which would end a month-long turn on the spot. */
const LONGEST_TIMER = 2 ** 31 - 1;

export function after(clock: Clock, ms: number, callback: () => void): Cancel {
  let handle: unknown;
  const wait = (left: number): void => {
    handle = clock.setTimeout(
      left > LONGEST_TIMER ? () => wait(left - LONGEST_TIMER) : callback,
      Math.min(left, LONGEST_TIMER),
    );
  };
  wait(ms);
  return () => clock.clearTimeout(handle);
}
