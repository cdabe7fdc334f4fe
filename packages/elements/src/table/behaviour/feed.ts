import { GringoError } from '@gringo/core';
import { type Connection, paced, type SharedDevice, type Snapshot } from '@gringo/headless';
import type { HostConnection } from '@gringo/online/client';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Shown } from '../../on-screen.js';

type Source = Connection & Partial<Pick<SharedDevice, 'show' | 'hide'> & Pick<HostConnection, 'missed'>>;

/** Follows a connection at a pace that people can watch, for as long as the element is on the page. */
export class Feed implements ReactiveController {
  source: Source | undefined;
  /** The source, slowed down. Moves are sent through this. */
  paced: ReturnType<typeof paced<Source>> | undefined;
  /** Whether several people take turns at this screen. */
  isShared = false;
  readonly #host: ReactiveElement;
  #pace = 1;
  #isSkipping = false;
  #subscription: { unsubscribe: () => void } | undefined;
  /** How many of the game's events are no longer new. */
  #taken = 0;
  #isOpening = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  follow(source: Source | undefined): void {
    if (source === this.source) return;
    if (source && !(typeof source.getSnapshot === 'function' && typeof source.subscribe === 'function')) {
      throw new GringoError('invalid-options', 'connection must be a Connection, such as table.seat(0).');
    }
    this.source = source;
    this.isShared = false;
    this.#isSkipping = false;
    this.#isOpening = true;
    this.#taken = source?.getSnapshot().events.length ?? 0;
    this.#restart();
  }

  setPace(pace: number): void {
    if (pace === this.#pace) return;
    this.#pace = pace;
    this.#restart();
  }

  /** Drops every pause for the rest of this game. */
  skipToResult(): void {
    this.#isSkipping = true;
    this.#restart();
  }

  get canSkip(): boolean {
    return !this.#isSkipping && this.#pace > 0;
  }

  get shown(): Shown | undefined {
    const snapshot = (this.paced ?? this.source)?.getSnapshot();
    return snapshot && { snapshot, showsOutcome: snapshot.lingering === true && !isOnTheClock(snapshot) };
  }

  /** What has come on screen since the last call: some events, or another connection's game. */
  takeNews(): { readonly news: Snapshot['events']; readonly isOpening: boolean } {
    const events = this.shown?.snapshot.events ?? [];
    const taken = { news: events.slice(this.#taken), isOpening: this.#isOpening };
    this.#taken = events.length;
    this.#isOpening = false;
    return taken;
  }

  hostConnected(): void {
    if (this.paced) this.#subscribe();
    else this.#restart();
  }

  hostDisconnected(): void {
    this.#subscription?.unsubscribe();
  }

  #restart(): void {
    const { source } = this;
    this.#subscription?.unsubscribe();
    // An endless reserve means that no pause is ever taken from the viewer's own turn clock. A host's
    // deadlines leave time to watch, so there the usual reserve is enough.
    const reserve = source?.missed === undefined ? Number.POSITIVE_INFINITY : undefined;
    const options = { pace: this.#isSkipping ? 0 : this.#pace, reserve };
    this.paced = source && this.#host.isConnected ? paced(source, options) : undefined;
    this.#subscribe();
  }

  #subscribe(): void {
    const onChange = (): void => {
      this.isShared ||= this.shown?.snapshot.waitingFor !== undefined;
      this.#host.requestUpdate();
    };
    this.#subscription?.unsubscribe();
    this.#subscription = this.paced?.subscribe(onChange);
    onChange();
  }
}

/** Whether someone at this screen must move before a deadline. */
function isOnTheClock({ deadline, view, waitingFor }: Snapshot): boolean {
  return deadline !== null && (view.legalMoves.length > 0 || waitingFor !== undefined);
}
