import type { Move, Result } from '@gringo/core';
import type { Connection, Snapshot } from '@gringo/headless';
import type { ReactiveElement } from 'lit';
import { isOwnReveal, keyOf } from '../scene.js';
import { Timer } from './timer.js';

type Refusal = Extract<Result, { ok: false }>['error'];

/** After this long without an answer, the player is told that the connection may be lost. */
const PATIENCE_MS = 1500;

/** Sends one move or resignation at a time, and knows how that is going. */
export class Sender {
  pending: Move | 'resignation' | undefined;
  readonly #host: ReactiveElement;
  readonly #patience: Timer;
  #refusal: { readonly error: Refusal; readonly position: string } | undefined;
  #connection: Connection | undefined;
  /** Presses on one's own stack that came while an earlier one was on its way. */
  #repeats = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#patience = new Timer(host);
  }

  get isOverdue(): boolean {
    return this.pending !== undefined && !this.#patience.isRunning;
  }

  /** Why the last move was refused, until the table changes. */
  refusalAt(snapshot: Snapshot): Refusal | undefined {
    return this.#refusal?.position === positionOf(snapshot) ? this.#refusal.error : undefined;
  }

  /** What was sent on another connection no longer holds up this one. */
  use(connection: Connection | undefined): void {
    if (connection === this.#connection) return;
    this.#connection = connection;
    this.pending = undefined;
    this.#refusal = undefined;
  }

  /** @param at - The `moveCount` of the view that the player chose from. */
  async send(move: Move, at: number): Promise<void> {
    const connection = this.#connection;
    if (!connection) return;
    if (this.pending) {
      if (isOwnReveal(move)) this.#repeats++;
      return;
    }
    const isMade = await this.#track(move, connection, connection.send(move, { at }));
    const { legalMoves, moveCount } = connection.getSnapshot().view;
    const repeats = isMade && legalMoves.some((each) => keyOf(each) === keyOf(move)) ? this.#repeats : 0;
    this.#repeats = Math.max(0, repeats - 1);
    if (repeats > 0) await this.send(move, moveCount);
  }

  async resign(): Promise<void> {
    const connection = this.#connection;
    if (connection?.resign && !this.pending)
      await this.#track('resignation', connection, connection.resign());
  }

  async #track(
    sent: Move | 'resignation',
    connection: Connection,
    answer: Promise<Result>,
  ): Promise<boolean> {
    this.pending = sent;
    this.#refusal = undefined;
    this.#patience.start(PATIENCE_MS);
    this.#host.requestUpdate();
    const result = await answer;
    if (connection !== this.#connection) return false;
    this.pending = undefined;
    this.#patience.stop();
    if (!result.ok) this.#refusal = { error: result.error, position: positionOf(connection.getSnapshot()) };
    this.#host.requestUpdate();
    return result.ok;
  }
}

function positionOf({ events, lingering, view }: Snapshot): string {
  return `${events.length} ${lingering} ${view.viewer}`;
}
