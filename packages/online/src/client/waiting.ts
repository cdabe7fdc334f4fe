/** The parts of a page that the client uses where there is one. */
interface Page {
  readonly document?: EventTarget & { readonly visibilityState: string };
  readonly addEventListener?: EventTarget['addEventListener'];
}

const page = globalThis as Page;

/** A browser shares six connections to a site among all its tabs, so a hidden tab must not hold one. */
export function isHidden(): boolean {
  return page.document?.visibilityState === 'hidden';
}

/** Calls back when the tab is hidden or shown, or the device comes online, until the signal aborts. */
export function onWaking(callback: () => void, signal: AbortSignal): void {
  page.document?.addEventListener('visibilitychange', callback, { signal });
  page.addEventListener?.('online', callback, { signal });
}

/** Ends early when the signal aborts. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (ms <= 0 || signal.aborted) return resolve();
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener('abort', end);
  });
}

/** Doubles up to 4 s. It is random, so that the players of a restarted host do not all return at once. */
export function backoff(failures: number): number {
  return Math.min(125 * 2 ** failures, 4000) * (0.5 + Math.random() / 2);
}
