import { heuristicBot } from '@gringo/bots';
import type { Seat } from '@gringo/core';
import type { HostTable } from '@gringo/headless';

const TIMEOUTS_BEFORE_A_STAND_IN = 2;

/** Lets a bot play for a person who has gone, or who keeps running out of time, until they act again. */
export class StandIns {
  readonly #table: HostTable;
  readonly #onChange: () => void;
  readonly #gone = new Set<Seat>();
  readonly #timeoutsInARow = new Map<Seat, number>();
  readonly #standing = new Set<Seat>();

  constructor(table: HostTable, onChange: () => void) {
    this.#table = table;
    this.#onChange = onChange;
  }

  playsFor(seat: Seat): boolean {
    return this.#standing.has(seat);
  }

  /** Whether the person has let their time run out, and may be looking on. */
  isIdle(seat: Seat): boolean {
    return (this.#timeoutsInARow.get(seat) ?? 0) >= TIMEOUTS_BEFORE_A_STAND_IN && !this.#gone.has(seat);
  }

  noteAbsence(seat: Seat, isGone: boolean): void {
    if (isGone) this.#gone.add(seat);
    else this.#gone.delete(seat);
    this.#update(seat);
  }

  noteTimeout(seat: Seat): void {
    this.#timeoutsInARow.set(seat, (this.#timeoutsInARow.get(seat) ?? 0) + 1);
    if (this.#update(seat)) this.#onChange();
  }

  /** The person has joined, tried a move, or said that they are back. */
  noteAction(seat: Seat): void {
    this.#timeoutsInARow.delete(seat);
    if (this.#update(seat)) this.#onChange();
  }

  /** Says whether anything changed. */
  #update(seat: Seat): boolean {
    const isNeeded = this.#gone.has(seat) || this.isIdle(seat);
    if (isNeeded === this.playsFor(seat)) return false;
    if (isNeeded) this.#standing.add(seat);
    else this.#standing.delete(seat);
    this.#table.setBot(seat, isNeeded ? heuristicBot() : null, { standIn: isNeeded });
    return true;
  }
}
