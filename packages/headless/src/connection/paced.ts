import { checkConnection } from './arguments.js';
import { after, type Cancel } from './clock.js';
import type { Connection, Snapshot } from './connection.js';
import { createListeners } from './listeners.js';
import { fillPacedOptions, type PacedOptions, pauseAfter, showsOutcome } from './pauses.js';
import { refusal } from './refusals.js';
import { logError } from './report.js';

/** A snapshot of the source, and how it is to be shown. */
interface Change {
  snapshot: Snapshot;
  readonly pause: number;
  readonly isOutcome: boolean;
}

/**
 * Slows a connection down so that a burst of moves can be watched: it lets changes through one at a time, and
 * lingers on an expedition's end. The game itself is not held up.
 *
 * A view that is behind offers no move. The connection catches up at once on `skip()`, when the viewer's turn clock
 * is short, when the viewer changes, and when it is closed or lost. After its last listener has unsubscribed, it
 * holds no timer and no subscription.
 *
 * @returns The connection with all its members, `next` and `skip`.
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options`.
 * @example
 * ```ts
 * import { heuristicBot } from 'gringo/bots';
 * import { createTable, paced } from 'gringo/headless';
 *
 * const table = createTable({ players: 3, bots: { 1: heuristicBot(), 2: heuristicBot() } });
 * const seat = paced(table.seat(0), { pause: 300 });
 * seat.subscribe(({ events }) => console.log(events.at(-1)));
 * await seat.send({ type: 'place', face: 'day' });
 * ```
 */
export function paced<Source extends Connection>(
  connection: Source,
  options: PacedOptions = {},
): Source & {
  /** Ends the running pause, so that the next change shows now. */
  readonly next: () => void;
  /** Ends every pause, and jumps to the game as it stands. */
  readonly skip: () => void;
} {
  checkConnection(connection, 'paced');
  const settings = fillPacedOptions(options);
  const { clock, reserve } = settings;
  const waiting: Change[] = [];
  let current: Change;
  /** What listeners get. Without listeners there is none, and `getSnapshot` reads the source. */
  let shown: Snapshot | undefined;
  let cancelPause: Cancel | undefined;

  const getSnapshot = (): Snapshot => shown ?? connection.getSnapshot();
  const listeners = createListeners(getSnapshot, logError, () => {
    jumpToPresent();
    const subscription = connection.subscribe(receive);
    return () => {
      subscription.unsubscribe();
      jumpToPresent();
      shown = undefined;
    };
  });

  function receive(snapshot: Snapshot): void {
    const latest = waiting.at(-1) ?? current;
    const isOtherViewer = snapshot.view.viewer !== latest.snapshot.view.viewer;
    const news = snapshot.events.slice(latest.snapshot.events.length);
    if (news.length === 0) latest.snapshot = snapshot;
    else waiting.push({ snapshot, pause: pauseAfter(news, settings), isOutcome: showsOutcome(news) });

    if (snapshot.status !== 'open') jumpToPresent();
    else if (isOtherViewer) dropBacklog();
    advance(waiting.length > 0);
  }

  /** Lets the next change through if its time has come, and tells the listeners. */
  function advance(isOnlyQueued = false): void {
    if (isClockShort()) dropBacklog();
    const next = cancelPause ? undefined : waiting.shift();
    if (next) current = next;
    if (next?.pause) cancelPause = after(clock, next.pause, showNext);
    // A change that has only joined the queue is no news, unless there are moves on show to take away.
    if (!shown || (!next && isOnlyQueued && !offersTurn(shown))) return;
    const snapshot = waiting.length > 0 ? markBehind(current.snapshot) : current.snapshot;
    shown = cancelPause && current.isOutcome ? { ...snapshot, lingering: true } : snapshot;
    listeners.notify();
    if (!cancelPause && waiting.length > 0) advance();
  }

  function showNext(): void {
    endPause();
    advance();
  }

  function endPause(): void {
    cancelPause?.();
    cancelPause = undefined;
  }

  /** Whether watching the backlog would leave the viewer less than `reserve` for their own turn. */
  function isClockShort(): boolean {
    const live = waiting.at(-1)?.snapshot;
    if (!live || live.deadline === null || !offersTurn(live)) return false;
    const backlog = waiting
      .slice(0, -1)
      .reduce((ms, { pause }) => ms + pause, cancelPause ? current.pause : 0);
    return live.deadline - clock.now() - backlog < reserve;
  }

  function dropBacklog(): void {
    endPause();
    waiting.splice(0, waiting.length - 1);
  }

  function jumpToPresent(): void {
    endPause();
    waiting.length = 0;
    shown = connection.getSnapshot();
    current = { snapshot: shown, pause: 0, isOutcome: false };
  }

  // Follows the source from now on, so that a change made before the first `subscribe` is paced too.
  const placeholder = listeners.subscribe({});
  return {
    ...connection,
    getSnapshot,
    subscribe(listener) {
      const subscription = listeners.subscribe(listener);
      placeholder.unsubscribe();
      return subscription;
    },
    send(move, sendOptions) {
      if (waiting.length > 0) return Promise.resolve(refusal('stale-move'));
      // Whoever moves has seen enough, and should see their own move at once.
      const before = shown;
      endPause();
      const result = connection.send(move, sendOptions);
      if (shown === before) advance();
      return result;
    },
    next: showNext,
    skip() {
      if (!shown) return;
      jumpToPresent();
      listeners.notify();
    },
  };
}

function offersTurn({ view, waitingFor }: Snapshot): boolean {
  return view.legalMoves.length > 0 || waitingFor !== undefined;
}

function markBehind({ waitingFor: _, ...snapshot }: Snapshot): Snapshot {
  return { ...snapshot, view: { ...snapshot.view, legalMoves: [] }, deadline: null, behind: true };
}
