const SLICE_MS = 8;

/**
 * For long work: `if (breath.isDue()) await breath.take()` gives way to the event loop every few milliseconds.
 * It decides only when the work pauses, never what it finds.
 */
export interface Breath {
  readonly isDue: () => boolean;
  readonly take: () => Promise<void>;
}

export function createBreath(signal?: AbortSignal): Breath {
  signal?.throwIfAborted();
  let due = Date.now() + SLICE_MS;
  return {
    isDue: () => Date.now() >= due,
    async take() {
      await new Promise((resume) => setTimeout(resume, 0));
      signal?.throwIfAborted();
      due = Date.now() + SLICE_MS;
    },
  };
}
