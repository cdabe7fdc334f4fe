import type { Connection, SeatMove, Snapshot } from '../connection/connection.js';
import { type Channel, createEndpoint } from './channel.js';
import { type HostMessage, type PlayerMessage, PROTOCOL_VERSION, parsePlayerMessage } from './protocol.js';

/**
 * The host's side of the wire: offers one connection to whoever is at the other end of a channel. Deciding who
 * that may be is the app's job.
 *
 * @returns A function that says goodbye and stops. It leaves the channel itself open.
 * @example
 * ```ts
 * import { type Channel, createTable, serveConnection } from '@gringo/headless';
 *
 * const table = createTable({ players: 2 });
 * const onPlayerJoined = (channel: Channel) => serveConnection(table.seat(0), channel);
 * ```
 */
export function serveConnection(connection: Connection, channel: Channel): () => void {
  let subscription: ReturnType<Connection['subscribe']> | undefined;
  let eventsSent = 0;
  const endpoint = createEndpoint<HostMessage, PlayerMessage>(channel, parsePlayerMessage, hear, () =>
    subscription?.unsubscribe(),
  );

  function hear(message: PlayerMessage): void {
    if (message.type === 'hello') greet(message.version);
    if (message.type !== 'move' || !subscription) return;
    const { id, move, at } = message;
    void connection
      .send(move as SeatMove, { at: at as number | undefined })
      .then((result) => endpoint.send({ type: 'result', id, result }));
  }

  function greet(version: number): void {
    if (version !== PROTOCOL_VERSION) {
      endpoint.send({ type: 'unsupported', version: PROTOCOL_VERSION });
      return;
    }
    subscription ??= connection.subscribe((snapshot) => tell(snapshot, 'update'));
    eventsSent = 0;
    tell(connection.getSnapshot(), 'welcome');
  }

  function tell({ view, events, deadline, status }: Snapshot, type: 'welcome' | 'update'): void {
    const snapshot = { view, events: events.slice(eventsSent), deadline, status };
    eventsSent = events.length;
    if (status === 'disconnected') endpoint.close();
    else
      endpoint.send(type === 'welcome' ? { type, version: PROTOCOL_VERSION, snapshot } : { type, snapshot });
  }

  endpoint.open();
  return endpoint.close;
}
