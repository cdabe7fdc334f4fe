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

export const systemClock: Clock = {
  now: () => Date.now(),
  setTimeout: (callback, ms) => setTimeout(callback, ms),
  clearTimeout: (handle) => clearTimeout(handle as number),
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
