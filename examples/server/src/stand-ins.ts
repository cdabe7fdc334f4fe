import { heuristicBot } from '@gringo/bots';
import type { Seat } from '@gringo/core';
import type { Table } from '@gringo/headless';

/** Lets a bot play for a person who has been away for a while, and hands the seat back when they return. */
export class StandIns {
  readonly #table: Table;
  readonly #patience: number;
  readonly #away = new Map<Seat, NodeJS.Timeout>();

  constructor(table: Table, patience: number) {
    this.#table = table;
    this.#patience = patience;
  }

  note(seat: Seat, isPresent: boolean): void {
    if (isPresent && this.#away.has(seat)) {
      clearTimeout(this.#away.get(seat));
      this.#away.delete(seat);
      this.#table.setBot(seat, null);
    }
    if (!isPresent && !this.#away.has(seat)) {
      this.#away.set(
        seat,
        setTimeout(() => this.#table.setBot(seat, heuristicBot()), this.#patience),
      );
    }
  }

  stop(): void {
    for (const timer of this.#away.values()) clearTimeout(timer);
  }
}
