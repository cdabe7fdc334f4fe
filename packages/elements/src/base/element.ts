import type { Catalogue, Locale } from '@gringo/core/text';
import { type CSSResultGroup, LitElement, type PropertyDeclarations } from 'lit';
import { theme } from './theme.js';

/** A language that the elements have words for. */
export type Language = 'en' | 'ru';

/**
 * What all the elements share: a language, a theme and a pace.
 *
 * @attr {string} lang - `en` or `ru`. By default, the page's language.
 * @cssprop --gringo-background - Behind everything.
 * @cssprop --gringo-panel - Panels, buttons and name tags.
 * @cssprop --gringo-text - Text.
 * @cssprop --gringo-muted - Text of less importance.
 * @cssprop --gringo-line - Borders.
 * @cssprop --gringo-accent - The main button, and the focus ring.
 * @cssprop --gringo-on-accent - Text on the accent colour.
 * @cssprop --gringo-highlight - Marks whose turn it is, and what can be pressed on the table.
 * @cssprop --gringo-on-highlight - Text on the highlight colour.
 * @cssprop --gringo-radius - The corners of panels and buttons.
 * @cssprop --gringo-font - The font family.
 * @cssprop --gringo-font-size - The size that all text follows. By default the page's, and at least 16 px.
 */
export abstract class GringoElement extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    theme: { reflect: true },
    pace: { type: Number },
    catalogue: { attribute: false },
  };

  /** @internal */
  static override styles: CSSResultGroup = theme;

  /**
   * `light` or `dark`. By default, the system's.
   *
   * @attr
   */
  declare theme: 'light' | 'dark' | undefined;

  /**
   * Multiplies every pause. With 0 there are no pauses, and no guard against quick presses.
   *
   * @attr
   */
  declare pace: number;

  /** The game's sentences and nouns, in place of the built-in English or Russian. */
  declare catalogue: Catalogue | undefined;

  #langWatcher: MutationObserver | undefined;

  constructor() {
    super();
    this.pace = 1;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#langWatcher = new MutationObserver(() => this.requestUpdate());
    for (const element of ancestry(this)) this.#langWatcher.observe(element, { attributeFilter: ['lang'] });
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#langWatcher?.disconnect();
  }

  /** The built-in language that is nearest to the element's own. */
  protected get language(): Language {
    return /^ru\b/i.test(langOf(this)) ? 'ru' : 'en';
  }

  protected get locale(): Locale {
    return this.catalogue ?? this.language;
  }

  /** The language that the words are really in, for a screen reader: English, on a page in one that we lack. */
  protected get contentLang(): string {
    return (this.catalogue && langOf(this)) || this.language;
  }

  /** `pace`, or 1 if that is not a number from 0, as when the attribute has been removed. */
  protected get pauseFactor(): number {
    const pace = Number(this.pace ?? 1);
    return Number.isFinite(pace) && pace >= 0 ? pace : 1;
  }

  /** Dispatches an event that the page can hear. Returns false if a listener cancelled it. */
  protected emit(type: string, detail?: unknown, init?: { readonly cancelable: boolean }): boolean {
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, ...init }));
  }
}

function langOf(element: Element): string {
  const nearest = ancestry(element).find((each) => each.getAttribute('lang'));
  return nearest?.getAttribute('lang') ?? '';
}

/** An element and all that it is inside, through shadow roots too. */
function ancestry(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...ancestry(parent)] : [element];
}
