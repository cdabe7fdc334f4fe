import { type ReviewedChoice, reviewGame } from '@gringo/bots';
import type { Seat, View } from '@gringo/core';
import type { ReactiveController, ReactiveElement } from 'lit';
import { type SavedGame, viewAt } from './saved-game.js';

/** A judged choice, with the view that it was made from, which the words for its moves depend on. */
export interface Choice extends ReviewedChoice {
  readonly view: () => View;
}

/** One seat's review. It has `choices` once it is done, or `error` if it failed. */
export interface Review {
  progress: number;
  choices?: readonly Choice[];
  error?: Error;
}

/** Has the coach review one seat at a time, and keeps the finished reviews of the open game. */
export class Reviewer implements ReactiveController {
  readonly #host: ReactiveElement;
  #game: SavedGame | undefined;
  #reviews = new Map<Seat, Review>();
  #running: { readonly seat: Seat; readonly abort: AbortController } | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#stop();
  }

  /** Starts this seat's review unless it is running or done, and stops any other. */
  review(game: SavedGame | undefined, seat: Seat | undefined): Review | undefined {
    if (game !== this.#game || seat !== this.#running?.seat) this.#stop();
    if (game !== this.#game) this.#reviews = new Map();
    this.#game = game;
    if (!game || seat === undefined) return undefined;
    if (!this.#reviews.has(seat) && this.#host.isConnected) void this.#run(game, seat);
    return this.#reviews.get(seat);
  }

  async #run(game: SavedGame, seat: Seat): Promise<void> {
    const review: Review = { progress: 0 };
    const abort = new AbortController();
    this.#reviews.set(seat, review);
    this.#running = { seat, abort };
    const onProgress = (done: number, total: number): void => {
      review.progress = done / total;
      this.#host.requestUpdate();
    };
    try {
      // With a fixed seed, a game gets the same notes each time that it is opened.
      const { choices } = await reviewGame(game.record, seat, { seed: 1, signal: abort.signal, onProgress });
      review.choices = choices.map((choice) => {
        let view: View | undefined;
        return { ...choice, view: () => (view ??= viewAt(game, choice.at, seat)) };
      });
    } catch (error) {
      review.error = error as Error;
    }
    if (abort.signal.aborted) return;
    this.#running = undefined;
    this.#host.requestUpdate();
  }

  #stop(): void {
    if (!this.#running) return;
    this.#running.abort.abort();
    this.#reviews.delete(this.#running.seat);
    this.#running = undefined;
  }
}
