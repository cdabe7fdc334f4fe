import type { ReactiveController, ReactiveElement } from 'lit';

/** One wait, after which the element is drawn again. It ends early if the element leaves the page. */
export class Timer implements ReactiveController {
  readonly #host: ReactiveElement;
  #id: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isRunning(): boolean {
    return this.#id !== undefined;
  }

  start(ms: number): void {
    this.stop();
    if (ms <= 0 || !this.#host.isConnected) return;
    this.#id = setTimeout(() => {
      this.#id = undefined;
      this.#host.requestUpdate();
    }, ms);
  }

  stop(): void {
    clearTimeout(this.#id);
    this.#id = undefined;
  }

  hostDisconnected(): void {
    this.stop();
  }
}
