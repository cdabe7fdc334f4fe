/**
 * The player's end of online play: a connection to a host, over plain HTTP.
 *
 * @module @gringo/online/client
 */

export { connect, type HostConnection } from './connect.js';
export type { ConnectOptions } from './line.js';
