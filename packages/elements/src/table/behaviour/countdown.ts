import type { Snapshot } from '@gringo/headless';
import type { ReactiveElement } from 'lit';
import { Timer } from './timer.js';

/** The seconds left on the turn clock. They stand still while the connection is lost. */
export class Countdown {
  seconds: number | undefined;
  readonly #tick: Timer;

  constructor(host: ReactiveElement) {
    this.#tick = new Timer(host);
  }

  /** @param clockOffset - Turns this device's time into the host's. */
  update({ deadline, status }: Snapshot, clockOffset: number): void {
    this.#tick.stop();
    if (deadline === null) this.seconds = undefined;
    if (deadline === null || status !== 'open') return;
    const left = Math.max(0, deadline - Date.now() - clockOffset);
    this.seconds = Math.ceil(left / 1000);
    if (left > 0) this.#tick.start(left % 1000 || 1000);
  }
}
