import type { ReactiveController, ReactiveElement } from 'lit';
import { isInSight, useKey } from '../../base/keys.js';

const ARROWS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const SCROLL_KEYS = [' ', 'ArrowDown', 'ArrowUp'];
const FOCUSABLE = 'button:enabled, a[href], input:enabled, [tabindex]';

/**
 * Looks after the focus while it is inside the element, and never takes it from the page. When the focused
 * control goes, the focus moves to the main action, which is the first `[data-main]`. With none, or for someone who
 * uses a pointer and so sees no focus, it rests on the panel, where no key presses anything. The arrow keys go from
 * one action to the next. While the focus is out of sight, the keys are the page's.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: ReactiveElement;
  #wasInside = false;
  #isVisible = false;
  #offer: { readonly isNew: boolean; readonly mayFocusMain: boolean } = { isNew: false, mayFocusMain: false };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** @param mayFocusMain - False where a second Enter must not press the main action. */
  update(isNew: boolean, mayFocusMain: boolean): void {
    this.#offer = { isNew, mayFocusMain };
  }

  /** Moves the focus to the main action if it is resting, as when a page fills the `result` slot late. */
  wake(): void {
    if (this.#active && this.#active === this.#panel) this.#focusMain();
  }

  hostConnected(): void {
    for (const type of ['keydown', 'focusin', 'click'])
      this.#host.renderRoot.addEventListener(type, this, true);
  }

  handleEvent(event: Event): void {
    const target = event.target as Element;
    if (event.type === 'keydown') this.#onKey(event as KeyboardEvent);
    // Asked now, since a browser makes any focus visible as soon as a key goes down.
    else if (event.type === 'focusin') this.#isVisible = target.matches(':focus-visible');
    else if ((event as MouseEvent).detail > 0 && target.closest('[data-action], .tool')) {
      if (this.#active?.matches('[data-action], .tool')) this.#rest();
      else this.#isVisible = false;
    }
  }

  hostUpdate(): void {
    this.#wasInside = this.#isInside;
  }

  hostUpdated(): void {
    if (this.#wasInside && !this.#isInside) this.#focusMain();
    else if (this.#offer.isNew) this.wake();
  }

  get #active(): Element | null | undefined {
    return this.#host.shadowRoot?.activeElement;
  }

  /** In the shadow root, or on something of the page's that is shown in a slot. */
  get #isInside(): boolean {
    const host = this.#host;
    const { activeElement } = host.getRootNode() as Partial<DocumentOrShadowRoot>;
    const child = [...host.children].find((each) => each.contains(activeElement ?? null));
    return Boolean(this.#active ?? child?.assignedSlot);
  }

  get #panel(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('.controls');
  }

  #focusMain(): void {
    const root = this.#host.renderRoot;
    const slotted = root.querySelector<HTMLSlotElement>('slot[name=result]')?.assignedElements() ?? [];
    const main =
      root.querySelector('[data-main]') ??
      slotted.map((each) => (each.matches(FOCUSABLE) ? each : each.querySelector(FOCUSABLE))).find(Boolean);
    const isVisible = this.#isVisible;
    const target = (isVisible && this.#offer.mayFocusMain && (main as HTMLElement | null)) || this.#panel;
    target?.focus({ preventScroll: true });
    this.#isVisible = isVisible;
  }

  #onKey(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    const active = this.#active;
    if (!active || altKey || ctrlKey || metaKey) return;
    const isResting = active === this.#panel;
    if (!isInSight(isResting ? this.#host : active)) {
      if (key === ' ' || key === 'Enter' || key in ARROWS) this.#rest();
      return;
    }
    if (isResting && !this.#isVisible && SCROLL_KEYS.includes(key)) return;

    const actions = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('[data-action]')];
    const index = actions.indexOf(active as HTMLElement);
    const step = ARROWS[key];
    if (step || !isResting) this.#isVisible = true;
    if (index < 0 && !isResting) return;
    // A second Space, which was meant for the last button, would scroll the page.
    if (step || (isResting && key === ' ')) useKey(event);
    if (step) actions.at(isResting ? Math.min(step, 0) : (index + step) % actions.length)?.focus();
  }

  #rest(): void {
    this.#panel?.focus({ preventScroll: true });
    this.#isVisible = false;
  }
}
