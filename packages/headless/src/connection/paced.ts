import { checkConnection } from './arguments.js';
import { Backlog } from './backlog.js';
import { after, type Cancel } from './clock.js';
import type { Connection, Snapshot } from './connection.js';
import { createListeners } from './listeners.js';
import { nextPacing, type Pacing, type PacingEvent, shownIn } from './pacing.js';
import { fillPacedOptions, type PacedOptions, pauseAfter, showsOutcome } from './pauses.js';
import { refusal } from './refusals.js';
import { logError } from './report.js';

/**
 * Slows a connection down so that a burst of moves can be watched: it lets changes through one at a time, and
 * lingers on an expedition's end. The game itself is not held up.
 *
 * A view that is behind offers no move. The connection catches up at once on `skip()`, when the viewer's turn clock
 * is short, when the viewer changes or resigns, and when it is closed or lost. After its last listener has
 * unsubscribed, it holds no timer and no subscription.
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
  const backlog = new Backlog();
  let pacing: Pacing = { name: 'ready', snapshot: connection.getSnapshot() };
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

  /** A timer runs for as long as the mode has a pause. */
  function dispatch(event: PacingEvent): void {
    pacing = nextPacing(pacing, event);
    if (pacing.name === 'ready') cancelPause?.();
    else if (event.type === 'letThrough') cancelPause = after(clock, pacing.pause, showNext);
  }

  function receive(snapshot: Snapshot): void {
    const before = backlog.latest ?? pacing.snapshot;
    const news = snapshot.events.slice(before.events.length);
    if (news.length > 0) {
      backlog.add({ snapshot, pause: pauseAfter(news, settings), isOutcome: showsOutcome(news) });
    } else if (backlog.latest) backlog.amend(snapshot);
    else dispatch({ type: 'amended', snapshot });

    const { viewer } = snapshot.view;
    const hasResigned = news.some((event) => event.type === 'playerResigned' && event.seat === viewer);
    if (snapshot.status !== 'open') jumpToPresent();
    else if (viewer !== before.view.viewer || hasResigned) dropBacklog();
    advance(backlog.latest !== undefined);
  }

  /** Lets the next change through if its time has come, and tells the listeners. */
  function advance(isOnlyQueued = false): void {
    if (isClockShort()) dropBacklog();
    const change = pacing.name === 'ready' ? backlog.takeFirst() : undefined;
    if (change) dispatch({ type: 'letThrough', change });
    // A change that has only joined the queue is no news, unless there are moves on show to take away.
    if (!shown || (!change && isOnlyQueued && !offersTurn(shown))) return;
    shown = shownIn(pacing, backlog.latest !== undefined);
    listeners.notify();
  }

  function showNext(): void {
    dispatch({ type: 'pauseEnded' });
    do advance();
    while (pacing.name === 'ready' && backlog.latest);
  }

  /** Whether watching the backlog would leave the viewer less than `reserve` for their own turn. */
  function isClockShort(): boolean {
    const live = backlog.latest;
    if (!live || live.deadline === null || !offersTurn(live)) return false;
    const hostTime = clock.now() + (live.clockOffset ?? 0);
    const watching = backlog.duration + (pacing.name === 'ready' ? 0 : pacing.pause);
    return live.deadline - hostTime - watching < reserve;
  }

  function dropBacklog(): void {
    dispatch({ type: 'pauseEnded' });
    backlog.keepOnlyLatest();
  }

  function jumpToPresent(): void {
    backlog.clear();
    shown = connection.getSnapshot();
    dispatch({ type: 'jumped', snapshot: shown });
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
      if (backlog.latest) return Promise.resolve(refusal('stale-move'));
      // Whoever moves has seen enough, and should see their own move at once.
      const before = shown;
      dispatch({ type: 'pauseEnded' });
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
