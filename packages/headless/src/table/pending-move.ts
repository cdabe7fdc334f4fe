import type { Move, Result } from '@gringo/core';
import type { Mark } from '@gringo/core/internal';
import { after, type Cancel, type Clock } from '../connection/clock.js';

export const RETRY_PAUSE = 1000;

/** Queues a move, which is refused as stale if `isWanted` no longer holds when its turn in the queue comes. */
export type Submit = (move: Move, isWanted: () => boolean, mark?: Mark) => Promise<Result>;

/** A move that the table will make for one turn, a bot's or the turn clock's. It can be cancelled until it is stored. */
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

  /** Nobody else will send this move again, so it is retried until it is stored. Gives the first try's result. */
  async submit(move: Move, mark?: Mark): Promise<Result> {
    const result = await this.#submit(move, () => !this.#cancelled, mark);
    if (!result.ok && result.error.code === 'storage-failed') {
      this.wait(RETRY_PAUSE, () => this.submit(move, mark));
    }
    return result;
  }

  cancel(): void {
    this.#cancelled = true;
    this.#cancelTimer?.();
  }
}
