import type { BotPool } from '../bots/bot-pool.js';
import type { Settings } from '../settings.js';
import type { Store } from '../store/store.js';

/** What all the rooms and routes of a process share. */
export interface ServerContext {
  readonly store: Store;
  readonly settings: Settings;
  readonly bots: BotPool;
  /** Where the live processes are, with this one last. Empty if it is the only one. */
  addresses: readonly string[];
}
