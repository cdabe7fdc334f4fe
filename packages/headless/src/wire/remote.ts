import { GringoError, type Result } from '@gringo/core';
import { refuseMisspeltKeys } from '@gringo/core/internal';
import { assertOption, checkDuration, isObject } from '../connection/arguments.js';
import { after, systemClock } from '../connection/clock.js';
import type { Connection, Snapshot } from '../connection/connection.js';
import { createListeners } from '../connection/listeners.js';
import { readSend } from '../connection/read-send.js';
import { refusal } from '../connection/refusals.js';
import { logError } from '../connection/report.js';
import { type Channel, checkChannel, createEndpoint } from './channel.js';
import { createHeartbeat } from './heartbeat.js';
import { type HostMessage, type PlayerMessage, PROTOCOL_VERSION, parseHostMessage } from './protocol.js';

/** A connection to a table at the other end of a channel. */
export interface RemoteConnection extends Connection {
  /** Says goodbye and stops. It leaves the channel itself open. */
  readonly close: () => void;
}

/**
 * The player's side of the wire: the same {@link Connection} that a local seat has.
 *
 * @param options - `timeout` is how long the hello, a move or a heartbeat may go unanswered before the connection counts as
 * lost: 15,000 ms by default.
 * @returns Rejects with a {@link GringoError}, `disconnected`, `unsupported-version` or `invalid-options`.
 * @example
 * ```ts
 * import { type Channel, connectRemote } from 'gringo/headless';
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
    checkChannel(channel, 'connectRemote');
    const timeout = readTimeout(options);
    let snapshot: Snapshot | undefined;
    let lastId = 0;
    const waiting = new Map<number, (result: Result) => void>();
    const getSnapshot = (): Snapshot => snapshot as Snapshot;
    const { subscribe, notify } = createListeners(getSnapshot, logError);
    const endpoint = createEndpoint<PlayerMessage, HostMessage>(channel, parseHostMessage, receive, end);
    const heartbeat = createHeartbeat(timeout, ping, endpoint.close);
    const whyNotOpen = (): ReturnType<typeof refusal> =>
      refusal(snapshot?.status === 'closed' ? 'table-closed' : 'disconnected');

    function receive(message: HostMessage): void {
      if (!snapshot) receiveGreeting(message);
      else if (message.type === 'result') waiting.get(message.id)?.(message.result);
      else if (message.type === 'update') {
        snapshot = { ...message.snapshot, events: [...snapshot.events, ...message.snapshot.events] };
        notify();
      }
      if (snapshot?.status === 'open') heartbeat.restart();
      else heartbeat.stop();
    }

    function receiveGreeting(message: HostMessage): void {
      if (message.type === 'unsupported') {
        reject(
          new GringoError(
            'unsupported-version',
            `The host speaks protocol ${message.version}, and this client ${PROTOCOL_VERSION}.`,
          ),
        );
        endpoint.close();
      }
      if (message.type !== 'welcome') return;
      cancelHelloTimer();
      snapshot = message.snapshot;
      const { features } = message;
      resolve({
        getSnapshot,
        subscribe,
        send,
        close: endpoint.close,
        ...(features.includes('resign') && { resign: () => request((id) => ({ type: 'resign', id })) }),
        ...(features.includes('takeBack') && { takeBack: () => request((id) => ({ type: 'takeBack', id })) }),
      });
    }

    function ping(): void {
      endpoint.send({ type: 'ping', id: ++lastId });
    }

    function end(): void {
      cancelHelloTimer();
      heartbeat.stop();
      const { error } = whyNotOpen();
      reject(new GringoError(error.code, error.message));
      for (const answer of waiting.values()) answer(whyNotOpen());
      if (snapshot?.status !== 'open') return;
      snapshot = { ...snapshot, status: 'disconnected' };
      notify();
    }

    /** Sends a message that the host must answer in time. */
    function request(withId: (id: number) => PlayerMessage): Promise<Result> {
      return new Promise((answer) => {
        if (snapshot?.status !== 'open') return answer(whyNotOpen());
        const id = ++lastId;
        const cancelTimer = after(systemClock, timeout, endpoint.close);
        waiting.set(id, (result) => {
          waiting.delete(id);
          cancelTimer();
          answer(result);
        });
        endpoint.send(withId(id));
      });
    }

    const send: Connection['send'] = (input, sendOptions) => {
      const { view, status } = getSnapshot();
      const at = sendOptions?.at;
      const parsed = status === 'open' ? readSend(input, at, view.viewer, view.players.length) : whyNotOpen();
      return parsed.ok
        ? request((id) => ({ type: 'move', id, move: parsed.move, at }))
        : Promise.resolve(parsed);
    };

    const cancelHelloTimer = after(systemClock, timeout, endpoint.close);
    endpoint.open();
    endpoint.send({ type: 'hello', version: PROTOCOL_VERSION });
  });
}

function readTimeout(options: { readonly timeout?: number }): number {
  assertOption(
    isObject(options as unknown),
    'The options of connectRemote must be an object, such as { timeout: 5000 }.',
  );
  refuseMisspeltKeys(options, ['timeout']);
  const { timeout = 15_000 } = options;
  checkDuration(timeout, 'timeout');
  return timeout;
}
