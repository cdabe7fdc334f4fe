import type { Recorder } from './recorder.js';

/** Why the inspector is not showing the game. */
export type Trouble = 'blocked' | 'notLoaded' | 'silent' | 'stopped';

const INSPECTOR_URL: string = import.meta.env.VITE_INSPECTOR_URL ?? 'https://stately.ai/inspect';
const ANSWER_TIMEOUT = 15_000;

/** The inspector's window outlives any one game, so that it can follow a rematch. */
let popup: Window | null = null;
let shown: Recorder | undefined;
let feeding = new AbortController();
let answerTimer: number | undefined;
let trouble: Trouble | undefined = history.state?.hadInspector ? 'stopped' : undefined;
const listeners = new Set<() => void>();

/** Contacts the inspector's host for the first time. Call it from a click, or the browser blocks the window. */
export function openInspector(recorder: Recorder): void {
  shown = recorder;
  popup = window.open(INSPECTOR_URL, 'gringo-inspector');
  if (!popup) {
    report('blocked');
    return;
  }
  awaitAnswer();
  void loadLibrary();
}

/** If the inspector is open on another game, starts it afresh on this one. */
export function followGame(recorder: Recorder): void {
  if (shown === recorder || !popup || popup.closed) return;
  shown = recorder;
  popup.location.replace(INSPECTOR_URL);
  awaitAnswer();
}

export function inspectorTrouble(): Trouble | undefined {
  return trouble;
}

export function onInspectorTrouble(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

// The inspector's page sends this message each time it loads, and then expects the game from its start.
addEventListener('message', ({ source, origin, data }) => {
  if (popup && shown && source === popup && data?.type === '@statelyai.connected')
    void feed(popup, origin, shown);
});

// A reloaded page has lost its handle on the window. The note lets it say so.
addEventListener('beforeunload', () => history.replaceState({ hadInspector: popup?.closed === false }, ''));

async function feed(target: Window, origin: string, recorder: Recorder): Promise<void> {
  stopFeeding();
  const { signal } = feeding;
  const library = await loadLibrary();
  if (!library || signal.aborted) return;
  report(undefined);
  const { inspect } = library.createInspector(
    {
      // The library calls this later, when the page is idle. JSON drops the functions, which cannot be posted.
      send: (message) => signal.aborted || target.postMessage(JSON.parse(JSON.stringify(message)), origin),
    },
    // The library's own limit of 10 cuts off the chart's definition and the deeper parts of a view.
    { serializationDepthLimit: 100 },
  );
  recorder.play((message) => inspect.next?.(message), signal);
}

async function loadLibrary(): Promise<typeof import('@statelyai/inspect') | undefined> {
  try {
    return await import('@statelyai/inspect');
  } catch {
    stopFeeding();
    popup?.close();
    report('notLoaded');
    return undefined;
  }
}

function awaitAnswer(): void {
  stopFeeding();
  report(undefined);
  answerTimer = window.setTimeout(() => popup?.closed || report('silent'), ANSWER_TIMEOUT);
}

function stopFeeding(): void {
  clearTimeout(answerTimer);
  feeding.abort();
  feeding = new AbortController();
}

function report(next: Trouble | undefined): void {
  trouble = next;
  for (const listener of listeners) listener();
}
