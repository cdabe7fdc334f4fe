/**
 * A running table of Gringo: seats, bots, a turn clock, saving, and a way across a socket.
 *
 * @module @gringo/headless
 */

export type { Channel } from './channel.js';
export type { Clock } from './clock.js';
export type { Connection, Listener, SeatMove, Snapshot, Status } from './connection.js';
export type { MoveReport, TableOptions, TableSettings } from './options.js';
export { connectRemote, type RemoteConnection } from './remote.js';
export { serveConnection } from './serve.js';
export { createTable, type Table } from './table.js';
