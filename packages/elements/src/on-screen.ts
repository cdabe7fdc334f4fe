import type { Chances } from '@gringo/core/text';
import type { Connection, Snapshot } from '@gringo/headless';
import type { ReactiveController, ReactiveElement } from 'lit';

/** What a table draws at one moment. It may be behind its connection, because a table pauses between moves. */
export interface Shown {
  readonly snapshot: Snapshot;
  /** Whether the table still shows how the last round ended, although the next has begun. */
  readonly showsOutcome: boolean;
  /** The coach's answer, for a position that is drawn with no controls. */
  readonly chances?: Chances;
}

/** A table can be found by its connection, by its element, or by the game or replay that contains it. */
type Key = Connection | Element;

const tables = new Set<OnScreen>();
const watchers = new Set<() => void>();

/** What the table with this key draws, if there is one on the page. */
export function shownFor(key: Key): Shown | undefined {
  for (const table of tables) if (table.keys.includes(key)) return table.shown;
  return undefined;
}

/** Calls the watcher whenever a table draws something new or leaves the page, until the result is called. */
export function watchTables(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Lets a table tell what it draws, so that a chart can keep step with it. */
export class OnScreen implements ReactiveController {
  keys: readonly (Key | undefined)[] = [];
  shown: Shown | undefined;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Call it after each update, with `undefined` if the table draws no game. */
  show(connection: Connection | undefined, shown: Shown | undefined): void {
    const host = this.#host;
    this.keys = [connection, host, (host.getRootNode() as Partial<ShadowRoot>).host];
    this.shown = shown;
    if (host.isConnected) this.hostConnected();
  }

  hostConnected(): void {
    tables.add(this);
    for (const watcher of watchers) watcher();
  }

  hostDisconnected(): void {
    tables.delete(this);
    for (const watcher of watchers) watcher();
  }
}
