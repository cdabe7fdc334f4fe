import type { Result } from '@gringo/core';
import { checkConnection } from '../connection/arguments.js';
import type { Connection, SeatMove, Snapshot } from '../connection/connection.js';
import { logError, runSafely } from '../connection/report.js';
import { type Channel, checkChannel, createEndpoint } from './channel.js';
import { type HostMessage, type PlayerMessage, PROTOCOL_VERSION, parsePlayerMessage } from './protocol.js';

const FEATURES = ['resign', 'takeBack'] as const;

/**
 * The host's side of the wire: offers one connection to whoever is at the other end of a channel. Deciding who
 * that may be is the app's job.
 *
 * @returns A function that says goodbye and stops. It leaves the channel itself open.
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options` for something that is no connection or no channel.
 * @example
 * ```ts
 * import { type Channel, createTable, serveConnection } from 'gringo/headless';
 *
 * const table = createTable({ players: 2 });
 * const onPlayerJoined = (channel: Channel) => serveConnection(table.seat(0), channel);
 * ```
 */
export function serveConnection(connection: Connection, channel: Channel): () => void {
  checkConnection(connection, 'serveConnection');
  checkChannel(channel, 'serveConnection');

  let subscription: ReturnType<Connection['subscribe']> | undefined;
  let eventsSent = 0;
  const endpoint = createEndpoint<HostMessage, PlayerMessage>(channel, parsePlayerMessage, receive, () =>
    subscription?.unsubscribe(),
  );

  function receive(message: PlayerMessage): void {
    if (message.type === 'hello') runSafely(() => greet(message.version), fail);
    else if (message.type !== 'bye' && subscription) {
      runSafely(
        async () => endpoint.send({ type: 'result', id: message.id, result: await answer(message) }),
        fail,
      );
    }
  }

  function answer(request: Extract<PlayerMessage, { id: number }>): Result | Promise<Result> {
    if (request.type === 'ping') return { ok: true };
    if (request.type === 'move') {
      return connection.send(request.move as SeatMove, { at: request.at as number | undefined });
    }
    const message = `This connection cannot ${request.type}.`;
    return connection[request.type]?.() ?? { ok: false, error: { code: 'invalid-move', message } };
  }

  function greet(version: number): void {
    if (version !== PROTOCOL_VERSION) {
      endpoint.send({ type: 'unsupported', version: PROTOCOL_VERSION });
      return;
    }
    subscription ??= connection.subscribe((snapshot) => tell(snapshot, { type: 'update' }));
    eventsSent = 0;
    const features = ['ping', ...FEATURES.filter((name) => connection[name])];
    tell(connection.getSnapshot(), { type: 'welcome', version, features });
  }

  function tell(
    { view, events, deadline, status, bots, standIns }: Snapshot,
    head: { type: 'update' } | { type: 'welcome'; version: number; features: string[] },
  ): void {
    const snapshot = { view, events: events.slice(eventsSent), deadline, status, bots, standIns };
    eventsSent = events.length;
    if (status === 'disconnected') endpoint.close();
    else endpoint.send({ ...head, snapshot });
  }

  /** For the app's own connection, which must not throw into the socket's listener. */
  function fail(error: unknown): void {
    logError(error);
    endpoint.close();
  }

  endpoint.open();
  return endpoint.close;
}
