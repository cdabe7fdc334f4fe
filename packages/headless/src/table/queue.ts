import type { Result } from '@gringo/core';
import { refusal } from '../connection/refusals.js';

/** Only the first call counts, as with a promise's `resolve`. */
export type Answer = (result: Result) => void;

/** Answers once, and returns a promise if the next task must wait for it. */
type Task = (answer: Answer) => Promise<void> | void;

/** Runs moves one at a time, in order. A task that has nothing to wait for runs before `add` returns. */
export class Queue {
  readonly #entries: { readonly task: Task; readonly answer: Answer }[] = [];
  readonly #onEmpty: () => void;

  constructor(onEmpty: () => void) {
    this.#onEmpty = onEmpty;
  }

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  add(task: Task): Promise<Result> {
    return new Promise((answer) => {
      if (this.#entries.push({ task, answer }) === 1) void this.#run();
    });
  }

  close(): void {
    for (const { answer } of this.#entries.splice(0)) answer(refusal('table-closed'));
  }

  async #run(): Promise<void> {
    for (let entry = this.#entries[0]; entry; entry = this.#entries[0]) {
      const waiting = entry.task(entry.answer);
      if (waiting) await waiting;
      this.#entries.shift();
    }
    this.#onEmpty();
  }
}
