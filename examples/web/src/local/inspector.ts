import type { InspectionEvent } from 'xstate';

export interface Recorder {
  readonly inspect: (message: InspectionEvent) => void;
  /** Opens Stately's page, and gives it the game from the chart's definition onwards. */
  readonly open: () => Promise<void>;
}

let opened: AbortController | undefined;

/** Keeps a table's inspector messages, so that no other host is contacted until `open`. */
export function createRecorder(): Recorder {
  const messages: InspectionEvent[] = [];
  let forward: ((message: InspectionEvent) => void) | undefined;
  return {
    inspect(message) {
      messages.push(message);
      forward?.(message);
    },
    async open() {
      const { createBrowserInspector } = await import('@statelyai/inspect');
      opened?.abort();
      opened = new AbortController();
      const { signal } = opened;
      const { inspect } = createBrowserInspector({
        url: import.meta.env.VITE_INSPECTOR_URL ?? 'https://stately.ai/inspect',
        maxDeferredEvents: Number.POSITIVE_INFINITY,
        // An inspector never stops listening, and an earlier one would send its game to the new page too.
        window: {
          open: window.open.bind(window),
          addEventListener: (type: string, listener: EventListener) =>
            addEventListener(type, listener, { signal }),
        } as Window,
      });
      forward = (message) => inspect.next?.(message);
      for (const message of messages) forward(message);
    },
  };
}
