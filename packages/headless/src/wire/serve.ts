import { type Result, warnOfMisspeltKeys } from '@gringo/core';
import { assertOption, checkConnection } from '../connection/arguments.js';
import type { Connection, SeatMove, Snapshot } from '../connection/connection.js';
import { logError, runSafely } from '../connection/report.js';
import { type Channel, checkChannel, createEndpoint } from './channel.js';
import { type HostMessage, type PlayerMessage, PROTOCOL_VERSION, parsePlayerMessage } from './protocol.js';

const CANNOT_RESIGN: Result = {
  ok: false,
  error: { code: 'invalid-move', message: 'This connection cannot resign.' },
};

/**
 * The host's side of the wire: offers one connection to whoever is at the other end of a channel. Deciding who
 * that may be is the app's job.
 *
 * @param options - `accept` is asked whether to serve a client, given the features that it understands: `'resign'`
 * and `'skull'`, or none for a client of the first release. By default, every client is served.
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
export function serveConnection(
  connection: Connection,
  channel: Channel,
  options: { readonly accept?: (features: readonly string[]) => boolean } = {},
): () => void {
  checkConnection(connection, 'serveConnection');
  checkChannel(channel, 'serveConnection');
  const { accept = () => true } = Object(options) as typeof options;
  assertOption(typeof accept === 'function', 'accept must be a function.');
  warnOfMisspeltKeys(options, ['accept']);

  let subscription: ReturnType<Connection['subscribe']> | undefined;
  let eventsSent = 0;
  const endpoint = createEndpoint<HostMessage, PlayerMessage>(channel, parsePlayerMessage, receive, () =>
    subscription?.unsubscribe(),
  );

  function receive(message: PlayerMessage): void {
    if (message.type === 'hello') runSafely(() => greet(message.version, message.features), fail);
    else if (message.type !== 'bye' && subscription) {
      runSafely(
        async () => endpoint.send({ type: 'result', id: message.id, result: await answer(message) }),
        fail,
      );
    }
  }

  function answer(request: Extract<PlayerMessage, { id: number }>): Result | Promise<Result> {
    if (request.type === 'ping') return { ok: true };
    if (request.type === 'resign') return connection.resign?.() ?? CANNOT_RESIGN;
    return connection.send(request.move as SeatMove, { at: request.at as number | undefined });
  }

  function greet(version: number, theirFeatures: readonly string[] | undefined): void {
    if (version !== PROTOCOL_VERSION || !accept(theirFeatures ?? [])) {
      endpoint.send({ type: 'unsupported', version: PROTOCOL_VERSION });
      return;
    }
    subscription ??= connection.subscribe((snapshot) => tell(snapshot, { type: 'update' }));
    eventsSent = 0;
    // A client that names no features would not read the host's, so it gets the welcome that it always got.
    const features = theirFeatures && (connection.resign ? ['ping', 'resign'] : ['ping']);
    tell(connection.getSnapshot(), { type: 'welcome', version, features });
  }

  function tell(
    { view, events, deadline, status, bots }: Snapshot,
    head: { type: 'update' } | { type: 'welcome'; version: number; features?: string[] },
  ): void {
    const snapshot = { view, events: events.slice(eventsSent), deadline, status, bots };
    eventsSent = events.length;
    if (status === 'disconnected') endpoint.close();
    else endpoint.send({ ...head, snapshot });
  }

  /** For the app's own `accept` or connection, which must not throw into the socket's listener. */
  function fail(error: unknown): void {
    logError(error);
    endpoint.close();
  }

  endpoint.open();
  return endpoint.close;
}
