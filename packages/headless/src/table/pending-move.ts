import type { Move, Result } from '@gringo/core';
import { after, type Cancel, type Clock } from '../connection/clock.js';

const RETRY_PAUSE = 1000;

/** Queues a move, which is dropped if `isWanted` no longer holds when its turn in the queue comes. */
export type Submit = (move: Move, isWanted: () => boolean) => Promise<Result>;

/** A move that the table itself owes for one turn, a bot's or the turn clock's, from the wait to the storing. */
export class PendingMove {
  readonly #clock: Clock;
  readonly #submit: Submit;
  #cancelled = false;
  #cancelTimer: Cancel | undefined;

  constructor(clock: Clock, submit: Submit) {
    this.#clock = clock;
    this.#submit = submit;
  }

  get isCancelled(): boolean {
    return this.#cancelled;
  }

  wait(ms: number, then: () => void): void {
    if (!this.#cancelled) this.#cancelTimer = after(this.#clock, ms, then);
  }

  /** Nobody else will send this move again, so a failure to store it is tried again after a pause. */
  async deliver(move: Move): Promise<void> {
    if (this.#cancelled) return;
    const result = await this.#submit(move, () => !this.#cancelled);
    if (!result.ok && result.error.code === 'storage-failed')
      this.wait(RETRY_PAUSE, () => this.deliver(move));
  }

  cancel(): void {
    this.#cancelled = true;
    this.#cancelTimer?.();
  }
}
