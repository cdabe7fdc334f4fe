import type { GameEvent, Inspector } from '@gringo/core';
import { accountsOf, changesIn, checkInspector, type Moment, present } from '@gringo/core/internal';
import { checkConnection } from './arguments.js';
import type { Connection, Snapshot } from './connection.js';

let inspected = 0;

/**
 * Shows any connection, local or remote, to an xstate inspector. The inspector gets the chart, each move as that
 * viewer knows it, and a snapshot for each state that it led through. Its context is the view, with that change's
 * events as `happened`.
 *
 * @returns A function that stops.
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options`.
 * @example
 * ```ts
 * import { createTable, inspectConnection } from 'gringo/headless';
 *
 * const me = createTable({ players: 2 }).seat(0);
 * const stop = inspectConnection(me, (message) => console.log(message.type));
 * await me.send({ type: 'place', face: 'day' });
 * stop();
 * ```
 */
export function inspectConnection(connection: Connection, inspect: Inspector): () => void {
  checkConnection(connection, 'inspectConnection');
  checkInspector(inspect);
  inspected += 1;
  const sessionId = `gringo:${inspected}`;
  let last = connection.getSnapshot();
  const show = present(inspect, { id: 'gringo', sessionId, rootId: sessionId }, momentOf(last, []));

  function onSnapshot(now: Snapshot): void {
    const before = last;
    last = now;
    const accounts = now.events.length > before.events.length ? accountsOf(now.view, now.events) : [];
    for (const { action, events, route } of accounts.slice(changesIn(before.events).length)) {
      show(action, momentOf(now, events, route.at(-1)), route);
    }
    if (now.status === 'closed' && before.status !== 'closed' && now.view.step !== 'victory') {
      show({ type: 'xstate.stop' }, { ...momentOf(now, []), status: 'stopped' });
    }
  }

  const subscription = connection.subscribe(onSnapshot);
  // The inspector may have moved as it started.
  onSnapshot(connection.getSnapshot());
  return () => subscription.unsubscribe();
}

function momentOf(
  { view, events }: Snapshot,
  happened: readonly GameEvent[],
  step: Moment['step'] = view.step,
): Moment {
  const won = step === 'victory' ? events.find((event) => event.type === 'gameWon') : undefined;
  const output = won && { winner: won.seat, reason: won.reason };
  return { step, status: won ? 'done' : 'active', context: { ...view, happened }, output };
}
