import { GringoError } from '@gringo/core';
import type { Clock } from '@gringo/headless';
import { after } from '@gringo/headless/internal';

/** What a host writes for a game. */
export interface StoreRow {
  /** The game's record as JSON. It holds every secret. */
  readonly text: string;
  /** 1 for a new game, and one more with each write. */
  readonly version: number;
  /** When a turn runs out or a bot must move, in whole milliseconds since 1970. */
  readonly dueAt: number | null;
  /** The ids of the people for whom the game waits. */
  readonly waitingFor: string[];
  /** Whether the game has been won. */
  readonly isOver: boolean;
}

/** Where games are kept. It is the only truth, and any number of hosts may share one. */
export interface Store {
  /** The latest write, or `undefined` if there is no such game. */
  read(game: string): Promise<{ text: string; version: number } | undefined>;
  /** Writes only if the stored version is `version - 1`, or, for version 1, if there is none. Says whether it did. */
  write(game: string, row: StoreRow): Promise<boolean>;
  /** For `tick()`: the games whose `dueAt` has come. */
  due?(now: number): Promise<string[]>;
  /**
   * Calls back when the game may have changed, and gives a function that stops it. Passing the new version can spare
   * the host a read. Without `watch` a host reads again about once a second, once for all who wait on that game.
   */
  watch?(game: string, onChange: (version?: number) => void): () => void;
}

/** A write that has failed, though it may have been made. Only asking again can tell. */
export class UnsureWrite extends GringoError {
  constructor(cause: unknown) {
    super('storage-failed', 'The store failed, and may have made the write.', { cause });
  }
}

const STORE_TIMEOUT = 10_000;

/** Makes one call to the app's store, and throws `storage-failed` if it fails or does not answer. */
export async function callStore<Value>(clock: Clock, call: () => Promise<Value>): Promise<Value> {
  let cancel = (): void => {};
  try {
    return await new Promise<Value>((resolve, reject) => {
      cancel = after(clock, STORE_TIMEOUT, () =>
        reject(new Error(`No answer in ${STORE_TIMEOUT / 1000} s.`)),
      );
      Promise.resolve(call()).then(resolve, reject);
    });
  } catch (cause) {
    throw new GringoError('storage-failed', 'The store failed.', { cause });
  } finally {
    cancel();
  }
}
