import {
  eventsFor,
  type GameEvent,
  type Move,
  type Result,
  type Seat,
  type Viewer,
  viewFor,
} from '@gringo/core';
import type { Connection, Snapshot } from '../connection/connection.js';
import { createListeners } from '../connection/listeners.js';
import { readSend } from '../connection/read-send.js';
import { refusal } from '../connection/refusals.js';
import type { Game } from './game.js';
import type { Settings } from './settings.js';

/** What the connections ask of the host. */
interface SeatsHost {
  readonly bots: { readonly seats: Seat[]; readonly standIns: Seat[] };
  send(move: Move, at: number | undefined): Promise<Result>;
  resign(seat: Seat): Promise<Result>;
  takeBack(seat: Seat): Promise<Result>;
}

/** The connections to a game, each of which gets one viewer's views and events and nothing else. */
export class Seats {
  readonly #game: Game;
  readonly #settings: Settings;
  readonly #host: SeatsHost;
  readonly #connections = new Map<Viewer, { readonly connection: Connection; readonly notify: () => void }>();
  readonly #logs = new Map<Viewer, GameEvent[]>();
  readonly #snapshots = new Map<Viewer, Snapshot>();
  #status: Snapshot['status'] = 'open';

  constructor(game: Game, settings: Settings, host: SeatsHost) {
    this.#game = game;
    this.#settings = settings;
    this.#host = host;
  }

  connection(viewer: Viewer): Connection {
    const known = this.#connections.get(viewer);
    if (known) return known.connection;
    const { allowResign, report } = this.#settings;
    const getSnapshot = (): Snapshot => this.#snapshots.get(viewer) ?? this.#takeSnapshot(viewer);
    const { subscribe, notify } = createListeners(getSnapshot, report);
    const connection: Connection = {
      getSnapshot,
      subscribe,
      send: (move, options) => this.#send(viewer, move, options?.at),
      ...(viewer !== 'spectator' && { takeBack: () => this.#host.takeBack(viewer) }),
      ...(allowResign && viewer !== 'spectator' && { resign: () => this.#host.resign(viewer) }),
    };
    this.#connections.set(viewer, { connection, notify });
    return connection;
  }

  /** The game's events, filtered, in a new list. Each event is filtered once, and is then the same object. */
  eventsOf(viewer: Viewer): GameEvent[] {
    const log = this.#logs.get(viewer) ?? [];
    this.#logs.set(viewer, log);
    for (const event of eventsFor(this.#game.events.slice(log.length), viewer)) log.push(event);
    return log.slice();
  }

  /** What every viewer is told of the bots. */
  roles(): Pick<Snapshot, 'bots' | 'standIns'> {
    const { seats, standIns } = this.#host.bots;
    return { ...(this.#settings.announce && { bots: seats }), ...(standIns.length > 0 && { standIns }) };
  }

  /** Call this as soon as the game changes, before any of the app's code can read a snapshot. */
  clearSnapshots(): void {
    this.#snapshots.clear();
  }

  notify(): void {
    for (const { notify } of this.#connections.values()) notify();
  }

  /** Tells every viewer of a change that is not the game's: the deadline, the bots or the status. */
  refresh(): void {
    this.clearSnapshots();
    this.notify();
  }

  close(): void {
    this.#status = 'closed';
    this.refresh();
  }

  #send(viewer: Viewer, input: unknown, at: number | undefined): Promise<Result> {
    if (this.#status === 'closed') return Promise.resolve(refusal('table-closed'));
    const parsed = readSend(input, at, viewer, this.#game.seatCount);
    if (!parsed.ok) return Promise.resolve(parsed);
    if (parsed.move.seat !== viewer) return Promise.resolve(refusal('wrong-seat'));
    return this.#host.send(parsed.move, at);
  }

  #takeSnapshot(viewer: Viewer): Snapshot {
    const { state, deadline } = this.#game;
    const view = viewFor(state, viewer);
    const snapshot = { view, events: this.eventsOf(viewer), deadline, status: this.#status, ...this.roles() };
    this.#snapshots.set(viewer, snapshot);
    return snapshot;
  }
}
