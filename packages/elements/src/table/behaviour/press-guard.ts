import type { ReactiveElement } from 'lit';
import { Timer } from './timer.js';

/** About as long as a double click. */
const GUARD_MS = 400;
/** How far a second tap may land from the first. */
const FINGER_PX = 24;

/** Keeps a press that was meant for one control from landing on the next. */
export class PressGuard {
  readonly #timer: Timer;
  #offer: string | undefined;
  #lastPress: { readonly x: number; readonly y: number } | undefined;

  constructor(host: ReactiveElement) {
    this.#timer = new Timer(host);
    host.addEventListener('pointerdown', ({ clientX, clientY }) => {
      this.#lastPress = { x: clientX, y: clientY };
    });
    host.addEventListener('keydown', (event) => {
      const [target] = event.composedPath();
      const isOwnControl = host.renderRoot.contains(target as Node);
      if (isOwnControl && event.repeat && event.key === 'Enter') event.preventDefault();
    });
  }

  /** Whether the controls are too new to have been seen. */
  get isLocked(): boolean {
    return this.#timer.isRunning;
  }

  /** @param offer - Any text that changes when other controls are offered. */
  update(offer: string, pace: number): void {
    if (pace === 0) this.#timer.stop();
    else if (this.#offer !== undefined && offer !== this.#offer) this.#timer.start(GUARD_MS * pace);
    this.#offer = offer;
  }

  /** Whether pressing the same spot again would press this element. */
  isUnderLastPress(element: Element): boolean {
    if (!this.#lastPress) return false;
    const { x, y } = this.#lastPress;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return x > left - FINGER_PX && x < right + FINGER_PX && y > top - FINGER_PX && y < bottom + FINGER_PX;
  }
}
