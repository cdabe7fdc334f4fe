import type { ReactiveElement } from 'lit';

const TRAVEL_MS = 450;

/**
 * Makes each card that is new on the table, or back in a hand, fly there. `data-card` names a card's position,
 * and `data-from` is a selector for where it comes from. Only the picture moves: the card is already in place.
 */
export class CardTravel {
  readonly #host: ReactiveElement;
  #known: ReadonlySet<string | undefined> | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Call it after each update. */
  update(isAnimated: boolean): void {
    const root = this.#host.renderRoot;
    const cards = [...root.querySelectorAll<HTMLElement>('[data-card]')];
    const known = this.#known;
    this.#known = cards.length > 0 ? new Set(cards.map((card) => card.dataset.card)) : undefined;
    if (!known || !isAnimated || globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches) return;

    // Cards from one place would cover each other, so only one of them flies.
    const newCards = cards.filter((card) => !known.has(card.dataset.card));
    const byOrigin = new Map(newCards.map((card) => [card.dataset.from ?? '', card]));
    // All are measured before any is moved, so that the page is laid out once.
    const scale = this.#host.getBoundingClientRect().width / this.#host.offsetWidth;
    const flights = [...byOrigin].map(([from, card]) => ({
      card,
      start: startOf(card, root.querySelector(from), scale),
    }));
    for (const { card, start } of flights) {
      if (start) card.animate?.([start, { transform: 'none' }], { duration: TRAVEL_MS, easing: 'ease-out' });
    }
  }
}

/** @param scale - The window's pixels in one of the table's, as a page may scale or zoom it. */
function startOf(card: Element, origin: Element | null, scale: number): Keyframe | undefined {
  const [to, from] = [card.getBoundingClientRect(), origin?.getBoundingClientRect()];
  if (!from || to.height === 0) return undefined;
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return {
    transform: `translate(${x / scale}px, ${y / scale}px) rotate(-20deg) scale(${from.height / to.height})`,
  };
}
