import type { GringoError } from '@gringo/core';
import { HEARTBEAT, type Update } from '../protocol/messages.js';
import { type Line, mayPass } from './line.js';
import type { Mirror } from './mirror.js';
import { backoff, isHidden, onWaking, sleep } from './waiting.js';

/** The least time from one request to the next: after a stream, after a poll, and in a hidden tab. */
const [AFTER_STREAM, AFTER_POLL, WHILE_HIDDEN] = [100, 1000, 3000];

export interface Following {
  readonly line: Line;
  readonly mirror: Mirror;
  readonly firstQuery: string;
  readonly closed: AbortSignal;
  readonly onWelcome: (welcome: NonNullable<Update['welcome']>) => void;
  readonly onFailure: (error: GringoError, isFinal: boolean) => void;
}

/** Keeps the mirror up to date, one request after another, until the game is over or the connection is closed. */
export async function follow({
  line,
  mirror,
  firstQuery,
  closed,
  onWelcome,
  onFailure,
}: Following): Promise<void> {
  const following = new AbortController();
  let round = new AbortController();
  const interrupt = (): void => round.abort();
  const isOver = (): boolean => mirror.getSnapshot()?.view.winner != null;
  closed.addEventListener('abort', interrupt);
  onWaking(interrupt, following.signal);

  for (let failures = 0; !closed.aborted && !isOver(); ) {
    round = new AbortController();
    const { signal } = round;
    const [askedAt, isFirst, isPoll] = [Date.now(), !mirror.getSnapshot(), isHidden()];
    const query = isFirst
      ? firstQuery
      : `${mirror.query}${failures > 0 ? '&back' : ''}${isPoll ? '&poll' : ''}`;
    const onMessage = (update: Update): void => {
      if (isFirst && !update.welcome) throw new TypeError('The reply is not from a host of Gringo.');
      mirror.receive(update, askedAt);
      failures = 0;
      if (isFirst && update.welcome) onWelcome(update.welcome);
    };
    let pause = 0;
    try {
      const wasStream = await line({ query, patience: 3 * HEARTBEAT, signal, onMessage });
      const spacing = wasStream ? AFTER_STREAM : isPoll ? WHILE_HIDDEN : AFTER_POLL;
      // After the first reply it is one turn of the event loop, in which the caller can subscribe.
      pause = isFirst ? 1 : Math.min(spacing, askedAt + spacing - Date.now());
    } catch (error) {
      if (signal.aborted || isOver()) continue;
      const failure = error as GringoError;
      const isFinal = !mayPass(failure) || (isFirst && failure.code === 'unsupported-version');
      onFailure(failure, isFinal);
      pause = backoff(++failures);
    }
    if (!isOver()) await sleep(pause, signal);
  }
  following.abort();
}
