import type { BotTurn } from '@gringo/core';
import type { Chances } from '@gringo/core/text';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Scene } from '../scene.js';
import type { Words } from '../words/words.js';

/** The shape of the coach's `analyse`, which a table is given so that it need not hold the bots. */
export type Analyse = (turn: BotTurn) => Promise<Chances>;

/** Asks the coach about one position, and forgets the answer when the position changes. */
export class Hints implements ReactiveController {
  chances: Chances | undefined;
  #state: 'off' | 'thinking' | 'failed' | 'shown' = 'off';
  readonly #host: ReactiveElement;
  #request: AbortController | undefined;
  #offer: string | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isOn(): boolean {
    return this.#state === 'thinking' || this.#state === 'shown';
  }

  /** The best move and its reason, or the empty string if none was asked for. */
  describe(words: Words): string {
    const { chances } = this;
    const best = chances?.moves[0]?.move;
    if (best) return words.labels.bestMove(`${words.move(best)} ${words.advice(chances, best)}`);
    if (this.#state === 'off') return '';
    return this.#state === 'thinking' ? words.labels.thinking : words.labels.noHint;
  }

  /** @param offer - Any text that changes when other moves are offered. */
  update(offer: string): void {
    if (offer !== this.#offer) this.#clear();
    this.#offer = offer;
  }

  /** A second press while the coach thinks changes nothing, and one after it puts the hint away. */
  async toggle(analyse: Analyse, { view, events }: Scene): Promise<void> {
    if (this.#state === 'thinking') return;
    this.#host.requestUpdate();
    if (this.#state === 'shown') return this.#clear();
    this.#state = 'thinking';
    this.#request = new AbortController();
    const { signal } = this.#request;
    try {
      const chances = await analyse({ view, events, signal });
      if (signal.aborted) return;
      this.chances = chances;
      this.#state = 'shown';
    } catch (error) {
      if (signal.aborted) return;
      this.#state = 'failed';
      console.error(error);
    }
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#clear();
  }

  #clear(): void {
    this.#request?.abort();
    this.#state = 'off';
    this.chances = undefined;
  }
}
