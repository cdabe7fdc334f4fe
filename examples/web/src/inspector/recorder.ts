import type { InspectionEvent } from 'xstate';

type Listener = (message: InspectionEvent) => void;

export interface Recorder {
  /** Give this to a table as its `inspect`. */
  readonly inspect: Listener;
  /** Calls the listener with every message so far, and then with each new one, until `signal` aborts. */
  readonly play: (listener: Listener, signal: AbortSignal) => void;
}

/** Keeps one game's inspector messages, so that an inspector that is opened late still gets all of them. */
export function createRecorder(): Recorder {
  const messages: InspectionEvent[] = [];
  const listeners = new Set<Listener>();
  return {
    inspect(message) {
      messages.push(message);
      for (const listener of listeners) listener(message);
    },
    play(listener, signal) {
      for (const message of messages) listener(message);
      listeners.add(listener);
      signal.addEventListener('abort', () => listeners.delete(listener));
    },
  };
}
