import type { GameRecord } from '@gringo/core';
import type { Table } from '@gringo/headless';
import type { ReactiveController, ReactiveElement } from 'lit';
import { type LocalGame, openTable } from './open-table.js';
import { type Attributes, type Settings, settingsOf } from './options.js';
import { firstRecord, follows, rematchOf } from './records.js';
import { StoredGame } from './stored-game.js';

type Host = ReactiveElement & Attributes & { readonly storageKey?: string | null };

interface Hooks {
  readonly isPaced: () => boolean;
  /** Called before the table starts. */
  readonly onStart: (game: LocalGame) => void;
  readonly onSave: (record: GameRecord) => void;
  readonly onError: (error: Error) => void;
}

/** Keeps a table running for the element's attributes, for as long as the element is on the page. */
export class Session implements ReactiveController {
  table: Table | undefined;
  stored: StoredGame | undefined;
  /** Why the attributes make no game. */
  error: Error | undefined;
  /** Whether another tab has taken the stored game over. */
  hasMovedAway = false;
  readonly #host: Host;
  readonly #hooks: Hooks;
  /** The set-up and the key that the table was opened for. */
  #opened: { readonly setUp: string; readonly key: Host['storageKey'] } | undefined;
  #isPutAway = false;

  constructor(host: Host, hooks: Hooks) {
    this.#host = host;
    this.#hooks = hooks;
    host.addController(this);
  }

  /** Opens a table if there is none, or if the attributes now describe another game. */
  update(): void {
    const { isConnected, storageKey: key, players, people, bots, names, seed, penalty, options } = this.#host;
    if (!isConnected) return;
    // Functions drop out of JSON, so new callbacks do not count as a change. An inspector may hold anything.
    const setUp = JSON.stringify([
      players,
      people,
      bots,
      names,
      seed,
      penalty,
      { ...options, inspect: 0, clock: 0 },
    ]);
    const before = this.#opened;
    this.#opened = { setUp, key };
    if (setUp !== before?.setUp || key !== before.key) {
      this.#open((settings) => this.#recordFor(settings, key !== before?.key));
    } else if (this.#isPutAway) {
      this.takeBack();
    }
  }

  rematch(): void {
    const { table } = this;
    const winner = table?.spectator().getSnapshot().view.winner ?? undefined;
    if (table) this.#open((settings) => rematchOf(table.save(), winner, settings));
  }

  /** Goes on with the game as it was last stored, by this element or by another tab. */
  takeBack(): void {
    const { table } = this;
    const isStoreCurrent = this.hasMovedAway || this.stored?.isKept;
    if (table) this.#open(() => (isStoreCurrent && this.stored?.read()) || table.save());
  }

  /** A framework that moves an element removes it first, so this waits to see whether it comes back. */
  hostDisconnected(): void {
    queueMicrotask(() => {
      if (this.#host.isConnected) return;
      this.#close();
      this.#isPutAway = true;
    });
  }

  /**
   * A stored game goes on when its key is first opened, unless the page names another to `restore`. It also goes on
   * if it suits new settings, since a page's script may set `options` only after the element has started.
   */
  #recordFor(settings: Settings, isNewKey: boolean): GameRecord {
    const stored = this.stored?.read();
    if (stored && ((isNewKey && !settings.restore) || follows(stored, settings))) return stored;
    return firstRecord(settings);
  }

  #open(chooseRecord: (settings: Settings) => GameRecord): void {
    const host = this.#host;
    this.#close();
    this.error = undefined;
    this.hasMovedAway = false;
    this.#isPutAway = false;
    this.stored = host.storageKey ? new StoredGame(host.storageKey, () => this.#giveUp()) : undefined;
    try {
      const settings = settingsOf(host);
      const game = openTable(chooseRecord(settings), this.#withCallbacks(settings));
      this.table = game.table;
      this.stored?.write(game.table.save());
      this.#hooks.onStart(game);
      if (host.isConnected) game.table.start();
      else this.hostDisconnected();
    } catch (error) {
      this.table = undefined;
      this.error = error as Error;
      this.#hooks.onError(this.error);
    }
    host.requestUpdate();
  }

  /** Each callback is looked up when it is called, since the page may have passed newer options by then. */
  #withCallbacks(settings: Settings): Settings {
    const host = this.#host;
    return {
      // A bot waits for a timer, so that the page can draw between moves. The pauses are the feed's.
      botDelay: () => (this.#hooks.isPaced() ? 1 : 0),
      ...settings,
      onMove: (report) => host.options?.onMove?.(report),
      onResign: (report) => host.options?.onResign?.(report),
      onError: (error) => (host.options?.onError ?? console.error)(error),
      persist: async (record) => {
        const { table } = this;
        await host.options?.persist?.(record);
        if (table !== this.table || this.hasMovedAway) return;
        this.stored?.write(record);
        this.#hooks.onSave(record);
      },
    };
  }

  #giveUp(): void {
    this.hasMovedAway = true;
    this.#close();
  }

  #close(): void {
    this.table?.close();
    this.stored?.close();
  }
}
