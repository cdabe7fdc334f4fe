import type { Seat } from '@gringo/core';

/** Tells someone who has gone from someone who is reloading the page, by waiting for a grace period. */
export class Absences {
  readonly #grace: number;
  readonly #onGone: () => void;
  readonly #timers = new Map<Seat, NodeJS.Timeout>();
  readonly #gone = new Set<Seat>();

  constructor(grace: number, onGone: () => void) {
    this.#grace = grace;
    this.#onGone = onGone;
  }

  isGone(seat: Seat): boolean {
    return this.#gone.has(seat);
  }

  note(seat: Seat, isAway: boolean): void {
    if (!isAway) {
      clearTimeout(this.#timers.get(seat));
      this.#timers.delete(seat);
      this.#gone.delete(seat);
    } else if (!this.#timers.has(seat)) {
      const markGone = (): void => {
        this.#gone.add(seat);
        this.#onGone();
      };
      this.#timers.set(seat, setTimeout(markGone, this.#grace));
    }
  }

  stop(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }
}
