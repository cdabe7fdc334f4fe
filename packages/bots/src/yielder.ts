const SLICE_MS = 8;

/**
 * Lets long work share its thread: `if (yielder.isDue()) await yielder.pause()` gives way to the event loop every
 * few milliseconds, and throws if the signal has aborted.
 */
export interface Yielder {
  readonly isDue: () => boolean;
  readonly pause: () => Promise<void>;
}

export function createYielder(signal?: AbortSignal): Yielder {
  throwIfAborted(signal);
  let resumedAt = Date.now();
  return {
    // The system clock can be set back as well as forward.
    isDue: () => Math.abs(Date.now() - resumedAt) >= SLICE_MS,
    async pause() {
      await nextTask();
      throwIfAborted(signal);
      resumedAt = Date.now();
    },
  };
}

/** React Native's signals have neither this method nor a `reason`. */
export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (!signal?.aborted) return;
  throw signal.reason ?? Object.assign(new Error('The operation was aborted.'), { name: 'AbortError' });
}

/** A message is preferred to a timer, because a hidden tab runs its timers only once a second. */
function nextTask(): Promise<void> {
  return new Promise((resume) => {
    if (typeof MessageChannel === 'function') {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        // An open port would keep a Node process alive.
        port1.close();
        resume();
      };
      port2.postMessage(null);
    } else if (typeof setTimeout === 'function') setTimeout(resume, 0);
    else resume();
  });
}
