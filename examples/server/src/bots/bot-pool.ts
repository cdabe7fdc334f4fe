import { BOT_LEVELS, type BotLevel, heuristicBot } from '@gringo/bots';
import type { Bot, BotTurn, Move } from '@gringo/core';
import { Piscina } from 'piscina';
import type { Question } from './think.js';

const LONGEST_THOUGHT = 250;
const SHORTEST_THOUGHT = 3;
const LONGEST_QUEUE_FOR_A_THREAD = 250;
const LONGEST_WAIT = 3000;

/** The bots of a process. Hard ones think in worker threads, so that no other table waits for them. */
export class BotPool {
  readonly #threads: Piscina<Question, Move | undefined>;
  readonly #longestWait: number;
  readonly #fallback = heuristicBot();
  #waiting = 0;
  #isClosed = false;

  constructor(threads: number, longestWait = LONGEST_WAIT) {
    this.#longestWait = longestWait;
    this.#threads = new Piscina({
      filename: new URL('./worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: 600_000,
      // When cores are short, people's moves come first.
      niceIncrement: 10,
    });
    this.#threads.on('error', (error) => console.error(`A bot's thread failed: ${String(error)}`));
  }

  botOf(level: BotLevel): Bot {
    if (level !== 'hard') return BOT_LEVELS[level]();
    return async (turn) => (await this.#ask(turn)) ?? this.#fallback(turn);
  }

  /** How long a decision may take now. The longer the queue, the less, so that the wait stays about the same. */
  get timeLimit(): number {
    return Math.max(SHORTEST_THOUGHT, LONGEST_THOUGHT / (1 + this.#waiting / this.#threads.maxThreads));
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#threads.destroy();
  }

  /** Gives nothing if the threads are too busy, fail, or are not worth the wait. */
  #ask({ view, events }: BotTurn): Promise<Move | undefined> | undefined {
    if (this.#waiting >= LONGEST_QUEUE_FOR_A_THREAD * this.#threads.maxThreads) return undefined;
    // Once every person is out, they only want to know who wins.
    if (view.players.every(({ id, eliminated }) => !id || eliminated)) return undefined;
    const question = { view, events, timeLimit: this.timeLimit, expiresAt: Date.now() + this.#longestWait };
    this.#waiting += 1;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.#longestWait, undefined);
      // The turn's signal is not passed on, because Piscina aborts a task by ending its thread.
      void this.#threads
        .run(question)
        .catch((error: unknown) => {
          if (!this.#isClosed) console.error(`A hard bot failed: ${String(error)}`);
          return undefined;
        })
        .then((move) => {
          this.#waiting -= 1;
          clearTimeout(timer);
          resolve(move);
        });
    });
  }
}
