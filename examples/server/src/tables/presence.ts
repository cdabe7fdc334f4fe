import type { Seat } from '@gringo/core';
import { STAY_MS } from '../protocol/messages.js';
import { peopleAt, seatOf, type Table } from './table.js';

/** A guest who has said nothing for this long is away. */
export const SILENCE_MS = 2.5 * STAY_MS;

/** Who is at a table at one moment. */
export class Presence {
  readonly now: number;
  readonly #visits: ReadonlyMap<string, number>;
  readonly #goneAfter: number;

  constructor(visits: ReadonlyMap<string, number>, now: number, goneAfter: number) {
    this.now = now;
    this.#visits = visits;
    this.#goneAfter = goneAfter;
  }

  with(guest: string): Presence {
    return new Presence(new Map(this.#visits).set(guest, this.now), this.now, this.#goneAfter);
  }

  isHere(guest: string | null | undefined): boolean {
    return this.now - this.#lastVisit(guest) <= SILENCE_MS;
  }

  spectators(table: Table): string[] {
    return [...this.#visits.keys()].filter((guest) => this.isHere(guest) && seatOf(table, guest) === null);
  }

  isAttended({ seats }: Table): boolean {
    return seats.some(({ guest }) => this.isHere(guest));
  }

  /**
   * The seats whose people have gone. While someone waits for them, only that wait counts, so the first to return
   * from an outage does not find the others gone. While nobody does, either all have gone or none has.
   */
  gone(table: Table): Seat[] {
    const isAttended = this.isAttended(table);
    const since = isAttended ? table.attendedSince : 0;
    const people = peopleAt(table);
    const gone = people.filter(
      (seat) => this.now - Math.max(since, this.#lastVisit(table.seats[seat]?.guest)) > this.#goneAfter,
    );
    if (isAttended || gone.length === people.length) return gone;
    return table.absent.filter((seat) => gone.includes(seat));
  }

  #lastVisit(guest: string | null | undefined): number {
    return this.#visits.get(guest ?? '') ?? 0;
  }
}
