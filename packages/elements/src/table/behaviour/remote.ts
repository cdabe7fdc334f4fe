import type { GringoError } from '@gringo/core';
import { connect, type HostConnection } from '@gringo/online/client';
import type { ReactiveController, ReactiveElement } from 'lit';

/** How things stand with a table's `src`. */
export type RemoteState =
  /** There is no connection yet, or none any more. */
  | { readonly name: 'without'; readonly error?: GringoError }
  | { readonly name: 'offeringPlayBack' | 'open'; readonly connection: HostConnection }
  /** The play-back is over once the table shows `until` events. */
  | { readonly name: 'playingBack'; readonly connection: HostConnection; readonly until: number };

interface Host extends ReactiveElement {
  readonly src: string | undefined;
}

/** Holds a connection to the element's `src`, for as long as the element is on the page. */
export class Remote implements ReactiveController {
  state: RemoteState = { name: 'without' };
  readonly #host: Host;
  readonly #onError: (error: GringoError) => void;
  #url: string | undefined;
  #closing: AbortController | undefined;

  constructor(host: Host, onError: (error: GringoError) => void) {
    this.#host = host;
    this.#onError = onError;
    host.addController(this);
  }

  get connection(): HostConnection | undefined {
    return this.state.name === 'without' ? undefined : this.state.connection;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  /** The next update closes the connection, so an element that is only being moved keeps it. */
  hostDisconnected(): void {
    this.#host.requestUpdate();
  }

  /** Call it before each update. */
  refresh(): void {
    const url = (this.#host.isConnected && this.#host.src) || undefined;
    if (url === this.#url) return;
    this.#url = url;
    this.state = { name: 'without' };
    this.#open(false, (connection) => ({
      name: connection.missed > 0 ? 'offeringPlayBack' : 'open',
      connection,
    }));
  }

  /** Goes back to the player's last move, and tells each change since. */
  playBack(): void {
    const { state } = this;
    if (state.name !== 'offeringPlayBack') return;
    const until = state.connection.getSnapshot().events.length;
    this.#enter({ ...state, name: 'open' });
    this.#open(true, (connection) => ({ name: 'playingBack', connection, until }));
  }

  #open(playBack: boolean, stateOf: (connection: HostConnection) => RemoteState): void {
    const earlier = this.#closing;
    const closing = new AbortController();
    this.#closing = closing;
    // The table that is on show stays open until the play-back takes its place.
    if (playBack) closing.signal.addEventListener('abort', () => earlier?.abort());
    else earlier?.abort();
    if (!this.#url) return;

    let opened: HostConnection | undefined;
    const fail = (error: GringoError): void => {
      const isLineLost = (opened ?? this.connection)?.getSnapshot().status === 'disconnected';
      const known = this.state.name === 'without' ? this.state.error : undefined;
      if (closing.signal.aborted || isLineLost || error.code === known?.code) return;
      this.#enter({ name: 'without', error });
      this.#onError(error);
    };
    connect(this.#url, { playBack, signal: closing.signal, onError: fail }).then((connection) => {
      if (closing.signal.aborted) return;
      opened = connection;
      earlier?.abort();
      this.#enter(stateOf({ ...connection, send: (...move) => this.#moving(connection).send(...move) }));
    }, fail);
  }

  /** Whoever moves has seen enough. */
  #moving(connection: HostConnection): HostConnection {
    if (this.state.name === 'offeringPlayBack') this.#enter({ ...this.state, name: 'open' });
    return connection;
  }

  #enter(state: RemoteState): void {
    this.state = state;
    this.#host.requestUpdate();
  }
}
