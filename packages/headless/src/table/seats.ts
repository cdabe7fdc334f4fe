import { eventsFor, type GameEvent, type Viewer, viewFor } from '@gringo/core';
import type { Connection, Snapshot } from '../connection/connection.js';
import { createListeners } from '../connection/listeners.js';
import type { Report } from '../connection/report.js';
import type { Game } from './game.js';
import { makeSnapshot } from './snapshot.js';

interface Entry {
  readonly connection: Connection;
  readonly notify: () => void;
}

/** The door: connections to a game, each of which gets one viewer's views and events and nothing else. */
export class Seats {
  readonly #game: Game;
  readonly #sendAs: (viewer: Viewer) => Connection['send'];
  readonly #report: Report;
  readonly #entries = new Map<Viewer, Entry>();
  readonly #logs = new Map<Viewer, GameEvent[]>();
  readonly #snapshots = new Map<Viewer, Snapshot>();
  #status: Snapshot['status'] = 'open';

  constructor(game: Game, sendAs: (viewer: Viewer) => Connection['send'], report: Report) {
    this.#game = game;
    this.#sendAs = sendAs;
    this.#report = report;
  }

  connection(viewer: Viewer): Connection {
    const known = this.#entries.get(viewer);
    if (known) return known.connection;
    const getSnapshot = (): Snapshot => this.#snapshots.get(viewer) ?? this.#takeSnapshot(viewer);
    const { subscribe, notify } = createListeners(getSnapshot, this.#report);
    const connection = { getSnapshot, subscribe, send: this.#sendAs(viewer) };
    this.#entries.set(viewer, { connection, notify });
    return connection;
  }

  /** The game's first `count` events, filtered. Each is filtered once, and is then the same object. */
  eventsOf(viewer: Viewer, count: number = this.#game.events.length): GameEvent[] {
    const log = this.#logs.get(viewer) ?? [];
    this.#logs.set(viewer, log);
    for (const event of eventsFor(this.#game.events.slice(log.length, count), viewer)) log.push(event);
    return log.slice(0, count);
  }

  /** Call this as soon as the game changes, before any of the app's code can read a snapshot. */
  clearSnapshots(): void {
    this.#snapshots.clear();
  }

  notify(): void {
    for (const entry of this.#entries.values()) entry.notify();
  }

  close(): void {
    this.#status = 'closed';
    this.clearSnapshots();
    this.notify();
  }

  #takeSnapshot(viewer: Viewer): Snapshot {
    const count = this.#game.events.length;
    const view = viewFor(this.#game.state, viewer);
    const snapshot = makeSnapshot(
      view,
      () => this.eventsOf(viewer, count),
      this.#game.deadline,
      this.#status,
    );
    this.#snapshots.set(viewer, snapshot);
    return snapshot;
  }
}
