/**
 * Online play on the app's own backend: one route, and a table in its database.
 *
 * @module @gringo/online/server
 */

export type { CreateOptions } from './create.js';
export { createHost, type Host } from './host.js';
export { memoryStore } from './memory-store.js';
export type { HostOptions } from './options.js';
export type { GameSettings } from './settings.js';
export { type SqlStoreOptions, sqlStore } from './sql-store.js';
export type { Store, StoreRow } from './store.js';
