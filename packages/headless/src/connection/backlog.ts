import type { Snapshot } from './connection.js';
import type { Change } from './pacing.js';

/** A snapshot has the whole game's events, so keeping each whole would take memory by the square of their number. */
interface Waiting extends Omit<Change, 'snapshot'> {
  readonly rest: Omit<Snapshot, 'events'>;
  readonly eventCount: number;
}

/** The changes that wait to be shown, all for one viewer. Only the latest is kept whole. */
export class Backlog {
  #earlier: Waiting[] = [];
  #latest: Change | undefined;

  get latest(): Snapshot | undefined {
    return this.#latest?.snapshot;
  }

  /** How long it takes to show all but the latest. */
  get duration(): number {
    return this.#earlier.reduce((ms, { pause }) => ms + pause, 0);
  }

  add(change: Change): void {
    if (this.#latest) {
      const { snapshot, ...showing } = this.#latest;
      const { events, ...rest } = snapshot;
      this.#earlier.push({ ...showing, rest, eventCount: events.length });
    }
    this.#latest = change;
  }

  /** Puts a snapshot that brought no event in the latest one's place. */
  amend(snapshot: Snapshot): void {
    this.#latest &&= { ...this.#latest, snapshot };
  }

  takeFirst(): Change | undefined {
    const latest = this.#latest;
    const first = this.#earlier.shift();
    if (!first || !latest) {
      this.#latest = undefined;
      return latest;
    }
    const { rest, eventCount, ...showing } = first;
    return { ...showing, snapshot: { ...rest, events: latest.snapshot.events.slice(0, eventCount) } };
  }

  keepOnlyLatest(): void {
    this.#earlier = [];
  }

  clear(): void {
    this.keepOnlyLatest();
    this.#latest = undefined;
  }
}
