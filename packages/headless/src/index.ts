/**
 * A running table of Gringo: seats, bots, a turn clock, saving, and a way across a socket.
 *
 * @module @gringo/headless
 */

export type { Clock } from './connection/clock.js';
export type { Connection, Listener, SeatMove, Snapshot, Status } from './connection/connection.js';
export { inspectConnection } from './connection/inspect.js';
export { paced } from './connection/paced.js';
export type { PacedOptions } from './connection/pauses.js';
export type {
  ActorTableOptions,
  MoveReport,
  ResignReport,
  TableOptions,
  TableSettings,
} from './table/options.js';
export { type SharedDevice, sharedDevice } from './table/shared-device.js';
export { createTable, type Table } from './table/table.js';
export type { Channel } from './wire/channel.js';
export { connectRemote, type RemoteConnection } from './wire/remote.js';
export { serveConnection } from './wire/serve.js';
