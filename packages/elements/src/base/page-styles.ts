import { adoptStyles, type CSSResult, css, type ReactiveController, type ReactiveElement } from 'lit';
import { ancestry } from './ancestry.js';

const pageScheme = css`:host { color-scheme: inherit; }`;
const rightToLeftSlots = css`slot { direction: rtl; }`;

/**
 * Gives an element the styles for the place where it is. A style sheet belongs to one document, so an element that is
 * moved to another needs copies. And CSS cannot ask whether a page has named its colour scheme, or its direction.
 */
export class PageStyles implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer: MutationObserver | undefined;
  #frame: unknown;
  #adopted: readonly unknown[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    // A page's own switch between light and dark is an attribute of something around the element.
    this.#observer = new MutationObserver(() => this.#adopt());
    for (const element of ancestry(this.#host)) this.#observer.observe(element, { attributes: true });
    this.#adopt();
  }

  /** Reading a style lays the page out, so a burst of moves does it once a frame, and not once a move. */
  hostUpdate(): void {
    const frame = this.#host.ownerDocument.timeline?.currentTime;
    if (frame !== this.#frame) this.#adopt();
    this.#frame = frame;
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  #adopt(): void {
    const host = this.#host;
    const page = host.ownerDocument;
    const view = page.defaultView;
    if (!view || !host.isConnected) return;
    const styles = [
      ...((host.constructor as typeof ReactiveElement).elementStyles as CSSResult[]),
      ...(namesScheme(ancestry(host)[1] ?? host, view) ? [pageScheme] : []),
      ...(view.getComputedStyle(host).direction === 'rtl' ? [rightToLeftSlots] : []),
    ];
    const root = host.renderRoot as ShadowRoot;
    const isSame =
      styles.length === this.#adopted.length && styles.every((each) => this.#adopted.includes(each));
    // The browser takes the sheets away when the element changes its document.
    if (isSame && root.adoptedStyleSheets?.length !== 0) return;
    this.#adopted = styles;
    if (page === document) adoptStyles(root, styles);
    else root.adoptedStyleSheets = styles.map((style) => copy(style, view));
  }
}

function namesScheme(parent: Element, view: Window): boolean {
  const meta = view.document.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
  return /light|dark/.test(`${view.getComputedStyle(parent).colorScheme} ${meta?.content}`);
}

function copy({ cssText }: CSSResult, view: typeof globalThis): CSSStyleSheet {
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(cssText);
  return sheet;
}
