import type { ReactiveController, ReactiveElement } from 'lit';

const ARROWS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const FOCUSABLE = 'button:enabled, a[href], input:enabled, [tabindex]';

/**
 * Looks after the focus while it is inside the element, and never takes it from the page. When the focused
 * control goes, the focus moves to the main action, which is the first `[data-main]`. With none, it rests on
 * the panel, where Enter does nothing. The arrow keys go from one action to the next.
 */
export class FocusKeeper implements ReactiveController {
  readonly #host: ReactiveElement;
  #wasInside = false;
  #offer: string | undefined;
  #isNewOffer = false;
  #mayFocusMain = true;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /**
   * @param offer - Any text that changes when other controls are offered.
   * @param mayFocusMain - False where a second Enter must not press the main action.
   */
  update(offer: string, mayFocusMain: boolean): void {
    this.#isNewOffer = offer !== this.#offer;
    if (this.#isNewOffer) this.#mayFocusMain = mayFocusMain;
    this.#offer = offer;
  }

  /** Moves the focus to the main action if it is resting, as when a page fills the `result` slot late. */
  wake(): void {
    if (this.#active && this.#active === this.#panel) this.#focusMain();
  }

  hostUpdate(): void {
    this.#wasInside = this.#isInside;
  }

  hostUpdated(): void {
    if (this.#wasInside && !this.#isInside) this.#focusMain();
    else if (this.#isNewOffer) this.wake();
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
    const target = (this.#mayFocusMain && (main as HTMLElement | null)) || this.#panel;
    target?.focus({ preventScroll: true });
  }

  #onKey(event: KeyboardEvent): void {
    const actions = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('[data-action]')];
    const index = actions.indexOf(this.#active as HTMLElement);
    const isResting = this.#active === this.#panel;
    if (event.altKey || event.ctrlKey || event.metaKey || (index < 0 && !isResting)) return;
    const step = ARROWS[event.key];
    // Space would scroll the page.
    if (step || (isResting && event.key === ' ')) event.preventDefault();
    if (step) actions.at(isResting ? Math.min(step, 0) : (index + step) % actions.length)?.focus();
  }
}
