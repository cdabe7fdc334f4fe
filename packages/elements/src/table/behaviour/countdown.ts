import type { Snapshot } from '@gringo/headless';
import type { ReactiveElement } from 'lit';
import { Timer } from './timer.js';

/** The seconds in each unit, by its label. A unit is used while two of it are left. */
const UNITS = { daysLeft: 86_400, hoursLeft: 3600, minutesLeft: 60, secondsLeft: 1 };
/** A device that sleeps stops its timers, so even a count of days is looked at this often. */
const LONGEST_TICK_MS = 10_000;

export interface TimeLeft {
  readonly unit: keyof typeof UNITS;
  readonly amount: number;
}

/** The time left on the turn clock. It stands still while the connection is lost. */
export class Countdown {
  left: TimeLeft | undefined;
  readonly #tick: Timer;

  constructor(host: ReactiveElement) {
    this.#tick = new Timer(host);
  }

  /** @param ownOffset - The page's own word on the host's time, which counts before the snapshot's. */
  update({ deadline, status, clockOffset = 0 }: Snapshot, ownOffset: number | undefined): void {
    this.#tick.stop();
    if (deadline === null) this.left = undefined;
    if (deadline === null || status !== 'open') return;
    const ms = Math.max(0, deadline - Date.now() - (ownOffset ?? clockOffset));
    const seconds = Math.ceil(ms / 1000);
    const units = Object.keys(UNITS) as TimeLeft['unit'][];
    const unit = units.find((each) => seconds >= 2 * UNITS[each]) ?? 'secondsLeft';
    const amount = Math.floor(seconds / UNITS[unit]);
    this.left = { unit, amount };
    if (ms > 0) this.#tick.start(Math.min(ms - (amount * UNITS[unit] - 1) * 1000, LONGEST_TICK_MS));
  }
}
