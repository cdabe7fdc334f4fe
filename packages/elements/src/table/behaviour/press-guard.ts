import type { ReactiveController, ReactiveElement } from 'lit';
import { GUARD_MS } from '../../base/second-tap.js';
import { Timer } from './timer.js';

/** How far a second tap may land from the first. */
const FINGER_PX = 24;

/** Knows which of a table's controls are too new to have been seen, and where the page was last pressed. */
export class PressGuard implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #offers: Timer;
  readonly #tools: Timer;
  #probe: HTMLElement | undefined;
  #ms = 0;
  #lastPress: { readonly x: number; readonly y: number } | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#offers = new Timer(host);
    this.#tools = new Timer(host);
    host.addController(this);
  }

  /** The controls that come and go with the mode. */
  get locksOffers(): boolean {
    return this.#offers.isRunning;
  }

  /** The controls that stay while the game moves on, and so must not be locked at each move. */
  get locksTools(): boolean {
    return this.#tools.isRunning;
  }

  update(isNew: { readonly offers: boolean; readonly tools: boolean }, pace: number): void {
    this.#ms = GUARD_MS * pace;
    if (isNew.offers || pace === 0) this.#offers.start(this.#ms);
    if (isNew.tools || pace === 0) this.#tools.start(this.#ms);
  }

  /** Whether pressing the same spot again would press this element. */
  isUnderLastPress(element: Element): boolean {
    if (!this.#lastPress) return false;
    const { x, y } = this.#lastPress;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return x > left - FINGER_PX && x < right + FINGER_PX && y > top - FINGER_PX && y < bottom + FINGER_PX;
  }

  hostConnected(): void {
    const page = this.#host.ownerDocument;
    const onPress = ({ clientX, clientY }: PointerEvent): void => {
      this.#lastPress = { x: clientX, y: clientY };
    };
    page.addEventListener('pointerdown', onPress, { capture: true, passive: true });
    this.#host.renderRoot.addEventListener('click', this.#onClick);
    const observer = this.#watchForAppearing();
    this.#lockAll();
    this.#stopWatching = () => {
      page.removeEventListener('pointerdown', onPress, { capture: true });
      observer?.disconnect();
    };
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }

  /** A notice that is answered goes, and other controls take its place, though the mode stays the same. */
  readonly #onClick = (event: Event): void => {
    const isOn = (selector: string): boolean =>
      event.composedPath().some((node) => (node as Element).matches?.(selector));
    if (isOn('.notices') && isOn('button')) this.#lockAll();
  };

  /** The screen also changes when a dialog or a tab that holds the table is opened. A test's DOM may have no sizes. */
  #watchForAppearing(): ResizeObserver | undefined {
    if (typeof ResizeObserver === 'undefined') return undefined;
    let wasHidden = this.#host.getClientRects().length === 0;
    const observer = new ResizeObserver(([entry]) => {
      const isHidden = entry?.contentRect.width === 0;
      if (wasHidden && !isHidden) this.#lockAll();
      wasHidden = isHidden;
    });
    // Not the table itself: if its size changes twice in a frame, the browser sends the page an error.
    this.#probe ??= this.#host.ownerDocument.createElement('span');
    this.#probe.style.cssText = 'position: absolute; width: 1px; height: 1px; visibility: hidden';
    this.#host.renderRoot.prepend(this.#probe);
    observer.observe(this.#probe);
    return observer;
  }

  #lockAll(): void {
    this.#offers.start(this.#ms);
    this.#tools.start(this.#ms);
    this.#host.requestUpdate();
  }
}
