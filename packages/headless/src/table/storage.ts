import { type GameRecord, GringoError } from '@gringo/core';
import { after, type Cancel, type Clock } from '../connection/clock.js';
import type { Report } from '../connection/report.js';

const WRITE_TIMEOUT = 10_000;

/** Calls the app's `persist`, one write at a time. */
export class Storage {
  readonly #persist: (record: GameRecord) => unknown;
  readonly #clock: Clock;
  readonly #report: Report;
  #writing = false;
  #cancelTimeout: Cancel | undefined;

  constructor(persist: (record: GameRecord) => unknown, clock: Clock, report: Report) {
    this.#persist = persist;
    this.#clock = clock;
    this.#report = report;
  }

  /**
   * Says whether the record is known to be stored. A write that has timed out may still land, and would then
   * replace a newer one, so every write fails until it has answered.
   */
  write(record: GameRecord): Promise<boolean> {
    if (this.#writing) return Promise.resolve(false);
    this.#writing = true;
    return new Promise((resolve) => {
      const fail = (error: unknown): void => {
        resolve(false);
        this.#report(error);
      };
      const finish = (): void => {
        this.#writing = false;
        this.stop();
      };
      this.#cancelTimeout = after(this.#clock, WRITE_TIMEOUT, () =>
        fail(new GringoError('storage-failed', `persist has not answered in ${WRITE_TIMEOUT / 1000} s.`)),
      );
      const persist = this.#persist;
      new Promise((answer) => answer(persist(record))).then(
        () => {
          finish();
          resolve(true);
        },
        (error: unknown) => {
          finish();
          fail(error);
        },
      );
    });
  }

  stop(): void {
    this.#cancelTimeout?.();
  }
}
