import type { Catalogue } from '@gringo/core/text';
import { type CSSResultGroup, LitElement, type PropertyDeclarations } from 'lit';
import { LangWatcher, langOf } from '../language/lang.js';
import { type BuiltIn, labelsIn, speechOf, type Wishes } from '../language/speech.js';
import { ForeignEdits } from './foreign-edits.js';
import { keepUsedKeys } from './keys.js';
import { PageStyles } from './page-styles.js';
import { refuseDisabledPresses } from './second-tap.js';
import { theme } from './theme.js';

/**
 * What all the elements share: a language, a theme and a pace.
 *
 * @attr {string} lang - `en`, `ru` or a language from `defineLanguage`. By default, the page's language.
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
    nouns: {},
    labels: { attribute: false },
  };

  /** @internal */
  static override styles: CSSResultGroup = theme;

  /**
   * `light` or `dark`. By default, the page's `color-scheme` if it names one, and else the system's.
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

  /** The game's sentences and nouns, in place of its language's. */
  declare catalogue: Catalogue | undefined;

  /**
   * Other names for the Day, the Night and the Toucan, such as `Rose, Wolf/Wolves, Ribbon`.
   *
   * @attr
   */
  declare nouns: string | undefined;

  /** Each element says which labels it takes. */
  declare labels: object | undefined;

  constructor() {
    super();
    this.pace = 1;
    new LangWatcher(this);
    new PageStyles(this);
    new ForeignEdits(this);
  }

  /**
   * It gets its styles from `PageStyles`, as Lit's own sheets serve only the document that loaded the script.
   *
   * @internal
   */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    refuseDisabledPresses(root);
    keepUsedKeys(root);
    return root;
  }

  /** What the page has said about this element's words. */
  protected get wishes(): Wishes {
    return { lang: langOf(this), catalogue: this.catalogue, nouns: this.nouns, labels: this.labels };
  }

  /** The language that the words are really in, for a screen reader. */
  protected get contentLang(): string {
    return speechOf(this.wishes).lang;
  }

  /** These labels in the element's language, with the app's own over them. */
  protected labelsOf<Labels extends object>(builtIn: Record<BuiltIn, Labels>): Labels {
    return labelsIn(speechOf(this.wishes), builtIn);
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
