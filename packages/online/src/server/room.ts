import { GringoError, type Viewer } from '@gringo/core';
import { after, type Cancel, runSafely } from '@gringo/headless/internal';
import type { Context } from './options.js';
import { callStore, UnsureWrite } from './store.js';
import { dueAt, isOver, openGame, type StoredGame } from './stored-game.js';
import { waitingFor } from './turns.js';

const READ_AGAIN = 1000;

/** An open reply. It is woken when the room has a new version, or has lost sight of the store. */
export interface Follower {
  readonly viewer: Viewer;
  readonly wake: (hasFailed?: true) => void;
}

/** What the requests for one game share while any is open: the latest version that they have seen, and one watch. */
export class Room {
  readonly id: string;
  readonly followers = new Set<Follower>();
  game: StoredGame | undefined;
  /** Until when one of the requests is making what is overdue happen, which the others can then leave to it. */
  busyUntil = 0;
  readonly #context: Context;
  #stopWatching: Cancel | undefined;
  #writing: StoredGame | undefined;

  constructor(id: string, context: Context) {
    this.id = id;
    this.#context = context;
  }

  async read(): Promise<StoredGame> {
    const { store, clock } = this.#context;
    const known = this.game;
    const row = await callStore(clock, () => store.read(this.id));
    if (!row) throw new GringoError('not-found', 'There is no such game.');
    const latest = this.game;
    // A version that came during the read may be newer than its answer. Otherwise even an older one is the truth.
    if (latest && latest !== known && latest.version >= row.version) return latest;
    const same = [latest, this.#writing].find(
      (each) => each?.text === row.text && each.version === row.version,
    );
    return this.#show(same ?? openGame(row));
  }

  /** Says whether the write was made. */
  async write(game: StoredGame): Promise<boolean> {
    const { store, clock, report } = this.#context;
    const { text, version } = game;
    const row = { text, version, dueAt: dueAt(game), waitingFor: waitingFor(game), isOver: isOver(game) };
    this.#writing = game;
    try {
      if (!(await callStore(clock, () => store.write(this.id, row)))) return false;
    } catch (error) {
      // It may be only the store's answer that was lost.
      const found = await callStore(clock, () => store.read(this.id)).catch(() => {
        throw new UnsureWrite(error);
      });
      if (found?.text !== text) throw (found?.version ?? 0) > version ? new UnsureWrite(error) : error;
      report(error);
    }
    if (version > (this.game?.version ?? 0)) this.#show(game);
    return true;
  }

  follow(follower: Follower): Cancel {
    this.#stopWatching ??= this.#watch();
    this.followers.add(follower);
    return () => {
      if (!this.followers.delete(follower) || this.followers.size > 0) return;
      runSafely(() => this.#stopWatching?.(), this.#context.report);
      this.#stopWatching = undefined;
    };
  }

  #show(game: StoredGame): StoredGame {
    if (game === this.game) return game;
    this.game = game;
    for (const { wake } of this.followers) wake();
    return game;
  }

  #watch(): Cancel {
    const { store, clock } = this.#context;
    if (store.watch) {
      const stop = store.watch(this.id, (version) => {
        if (version === undefined || version !== this.game?.version) void this.#refresh();
      });
      // A write may have come between the request's read and the start of the watch.
      void this.#refresh();
      return stop;
    }
    let isOn = true;
    const again = (): Cancel =>
      after(clock, READ_AGAIN, async () => {
        await this.#refresh();
        if (isOn) cancel = again();
      });
    let cancel = again();
    return () => {
      isOn = false;
      cancel();
    };
  }

  /** After a failure the replies end, and each client's next request is told the reason. */
  async #refresh(): Promise<void> {
    await this.read().catch(() => {
      for (const { wake } of this.followers) wake(true);
    });
  }
}

/** Lends a game's room for as long as `work` takes. A host remembers nothing of a game that nobody is using. */
export type WithRoom = <Value>(game: unknown, work: (room: Room) => Promise<Value>) => Promise<Value>;

export function createRooms(context: Context): WithRoom {
  const rooms = new Map<string, { readonly room: Room; users: number }>();
  return async (game, work) => {
    if (!isGameId(game)) throw new GringoError('not-found', 'There is no such game.');
    const entry = rooms.get(game) ?? { room: new Room(game, context), users: 0 };
    rooms.set(game, entry);
    entry.users += 1;
    try {
      return await work(entry.room);
    } finally {
      if (--entry.users === 0) rooms.delete(game);
    }
  };
}

/** Databases refuse a NUL, and would take two ids with half an emoji for one. */
export function isGameId(id: unknown): id is string {
  return typeof id === 'string' && /^[^\p{Cc}\p{Cs}]{1,200}$/u.test(id);
}
