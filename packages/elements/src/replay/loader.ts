import type { GameRecord } from '@gringo/core';
import type { ReactiveController, ReactiveElement } from 'lit';
import { keyOf } from '../base/key.js';
import { fetchGame } from './fetch-game.js';
import { openGame, type SavedGame } from './saved-game.js';

interface Host extends ReactiveElement {
  readonly record: GameRecord | string | undefined;
  readonly src: string | undefined;
}

/** Opens a replay's game from its `record`, else its `src`, else the JSON in a `<script>` inside it. */
export class Loader implements ReactiveController {
  game: SavedGame | undefined;
  error: Error | undefined;
  isLoading = false;

  readonly #host: Host;
  readonly #onError: (error: Error) => void;
  #given: unknown;
  /** What is open. A framework may give an equal record on each render, and that must change nothing. */
  #key: unknown;
  #request: AbortController | undefined;

  constructor(host: Host, onError: (error: Error) => void) {
    this.#host = host;
    this.#onError = onError;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.ownerDocument.addEventListener('readystatechange', this.#redraw);
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener('readystatechange', this.#redraw);
    this.#request?.abort();
    if (this.isLoading) [this.#given, this.#key] = [undefined, undefined];
  }

  /** Call it before each update. */
  refresh(): void {
    const { record, src, isConnected } = this.#host;
    const url = record == null && src ? src : undefined;
    const given = record ?? url ?? this.#inlineText();
    if (given === this.#given || !isConnected) return;
    this.#given = given;
    const key = keyOf(given);
    if (key === this.#key) return;
    this.#reset(key);
    try {
      if (url) void this.#download(url);
      else if (given !== undefined) this.game = openGame(given);
    } catch (error) {
      this.#fail(error);
    }
  }

  readonly #redraw = (): void => this.#host.requestUpdate();

  /** While the page is being parsed, the script may be only partly there. */
  #inlineText(): string | undefined {
    if (this.#host.ownerDocument.readyState === 'loading') return undefined;
    return this.#host.querySelector(':scope > script[type="application/json"]')?.textContent ?? undefined;
  }

  #reset(key: unknown): void {
    this.#request?.abort();
    this.#key = key;
    this.game = undefined;
    this.error = undefined;
    this.isLoading = false;
  }

  async #download(url: string): Promise<void> {
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.isLoading = true;
    try {
      const game = await fetchGame(url, signal);
      if (!signal.aborted) this.game = game;
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
    if (signal.aborted) return;
    this.isLoading = false;
    this.#redraw();
  }

  #fail(error: unknown): void {
    this.error = error as Error;
    // A listener may give another record, and a change that is made during an update would not be drawn.
    void this.#host.updateComplete.then(() => this.#onError(error as Error));
  }
}
