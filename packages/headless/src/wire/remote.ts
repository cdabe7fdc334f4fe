import { GringoError, type Result } from '@gringo/core';
import { checkDuration } from '../connection/arguments.js';
import { after, systemClock } from '../connection/clock.js';
import { type Connection, parseSeatMove, type Snapshot } from '../connection/connection.js';
import { createListeners } from '../connection/listeners.js';
import { refusal } from '../connection/refusals.js';
import { logError } from '../connection/report.js';
import { type Channel, createEndpoint } from './channel.js';
import { type HostMessage, type PlayerMessage, PROTOCOL_VERSION, parseHostMessage } from './protocol.js';

/** A connection to a table at the other end of a channel. */
export interface RemoteConnection extends Connection {
  /** Says goodbye and stops. It leaves the channel itself open. */
  readonly close: () => void;
}

/**
 * The player's side of the wire: the same {@link Connection} that a local seat has.
 *
 * @param options - `timeout` is how long the hello or a move may go unanswered before the connection counts as
 * lost: 15,000 ms by default.
 * @returns Rejects with a {@link GringoError}, `disconnected` or `unsupported-version`.
 * @example
 * ```ts
 * import { type Channel, connectRemote } from '@gringo/headless';
 *
 * async function join(channel: Channel) {
 *   const connection = await connectRemote(channel);
 *   connection.subscribe(({ view }) => console.log(view.toAct));
 * }
 * ```
 */
export function connectRemote(
  channel: Channel,
  options: { readonly timeout?: number } = {},
): Promise<RemoteConnection> {
  return new Promise((resolve, reject) => {
    const { timeout = 15_000 } = options;
    checkDuration(timeout, 'timeout');
    let snapshot: Snapshot | undefined;
    let lastId = 0;
    const waiting = new Map<number, (result: Result) => void>();
    const getSnapshot = (): Snapshot => snapshot as Snapshot;
    const { subscribe, notify } = createListeners(getSnapshot, logError);
    const endpoint = createEndpoint<PlayerMessage, HostMessage>(channel, parseHostMessage, hear, end);
    const whyNotOpen = (): ReturnType<typeof refusal> =>
      refusal(snapshot?.status === 'closed' ? 'table-closed' : 'disconnected');

    function hear(message: HostMessage): void {
      if (message.type === 'result') waiting.get(message.id)?.(message.result);
      if (message.type === 'update' && snapshot) {
        snapshot = { ...message.snapshot, events: [...snapshot.events, ...message.snapshot.events] };
        notify();
      }
      if (message.type === 'welcome' && !snapshot) {
        cancelHelloTimer();
        snapshot = message.snapshot;
        resolve({ getSnapshot, subscribe, send, close: endpoint.close });
      }
      if (message.type === 'unsupported' && !snapshot) {
        const versions = `The host speaks protocol ${message.version}, and this client ${PROTOCOL_VERSION}.`;
        reject(new GringoError('unsupported-version', versions));
        endpoint.close();
      }
    }

    function end(): void {
      cancelHelloTimer();
      const lost = whyNotOpen();
      reject(new GringoError(lost.error.code, lost.error.message));
      for (const answer of waiting.values()) answer(lost);
      if (snapshot?.status !== 'open') return;
      snapshot = { ...snapshot, status: 'disconnected' };
      notify();
    }

    const send: Connection['send'] = (input, options) =>
      new Promise((answer) => {
        const { view, status } = getSnapshot();
        if (status !== 'open') return answer(whyNotOpen());
        const parsed = parseSeatMove(input, view.viewer, view.players.length);
        if (!parsed.ok) return answer(parsed);
        const id = ++lastId;
        const cancelTimer = after(systemClock, timeout, endpoint.close);
        waiting.set(id, (result) => {
          waiting.delete(id);
          cancelTimer();
          answer(result);
        });
        // An `at` that is no move count may not survive JSON, and must still be stale when it arrives.
        const at = options?.at;
        endpoint.send({
          type: 'move',
          id,
          move: parsed.move,
          at: at === undefined || Number.isInteger(at) ? at : -1,
        });
      });

    const cancelHelloTimer = after(systemClock, timeout, endpoint.close);
    endpoint.open();
    endpoint.send({ type: 'hello', version: PROTOCOL_VERSION });
  });
}
