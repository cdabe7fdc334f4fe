import type { View } from '@gringo/core';
import type { Connection } from '@gringo/headless';
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { cssVars } from '../base/css-vars.js';
import { GringoElement } from '../base/element.js';
import { langOf } from '../language/lang.js';
import { speechOf, type Wishes } from '../language/speech.js';
import { type Follower, followConnection, followElement, type Trail, trailOf } from './follower.js';
import { ROOT, WIDTH } from './layout.js';
import layouts from './layout.json' with { type: 'json' };
import { drawChart } from './picture.js';
import { chartStyles, pictureStyles } from './styles.js';
import type { ChartLabels } from './words/labels.js';
import { type ChartWords, chartWords } from './words/words.js';

/**
 * The game's statechart. It lights the state that a game is in and the way that the last move took, and explains
 * them. With no `connection` and no `for`, it is a still picture. Given less height than it needs, it scrolls to keep
 * the lit state in view.
 *
 * @tag gringo-chart
 * @csspart picture - The SVG picture.
 * @csspart state - Each state. The one that the game is in is also `active`, and those on the way to it `passed`.
 * @csspart caption - The explanation of the state that the game is in.
 * @csspart legend - The list that explains every state.
 */
export class GringoChartElement extends GringoElement {
  /** @internal */
  static override properties: PropertyDeclarations = { connection: { attribute: false }, for: {} };

  /** @internal */
  static override styles: CSSResultGroup = [GringoElement.styles, pictureStyles, chartStyles];

  /** The game to follow, local or remote. If a `<gringo-table>` has the same one, the chart keeps step with it. */
  declare connection: Connection | undefined;

  /**
   * The id of a `<gringo-game>`, `<gringo-table>` or `<gringo-replay>` to follow, in place of a connection. The
   * chart takes that element's language and nouns, unless it has its own.
   *
   * @attr
   */
  declare for: string | undefined;

  /** Some or all of the chart's words, in place of the language's. */
  declare labels: Partial<ChartLabels> | undefined;

  #follower: Follower | undefined;
  /** The state that the picture last scrolled to. */
  #lit: Element | undefined;

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopFollowing();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (['connection', 'for', 'pace'].some((name) => changed.has(name))) this.#stopFollowing();
    if (this.isConnected) this.#follower ??= this.#follow();
  }

  protected override get wishes(): Wishes {
    const own = super.wishes;
    const followed = this.#follower?.getElement?.();
    if (!(followed instanceof GringoElement)) return own;
    return {
      lang: this.lang || langOf(followed),
      catalogue: own.catalogue ?? followed.catalogue,
      nouns: own.nouns ?? (own.catalogue ? undefined : followed.nouns),
      labels: { ...followed.labels, ...own.labels },
    };
  }

  protected override render(): TemplateResult {
    const shown = this.#follower?.getShown();
    const trail = shown && trailOf(shown);
    const words = chartWords(this.wishes);
    const { lang, builtIn } = speechOf(this.wishes);
    const [title, explanation] = shown && trail ? captionOf(trail, shown.snapshot.view, words) : [];
    return html`<div class="chart" lang=${lang}>
      ${this.#follower ? html`<p class="caption" part="caption">${title && html`<strong>${title}:</strong> ${explanation}`}</p>` : nothing}
      <div class="scroller"><div class="sized" ${cssVars({ '--least-width': `${WIDTH}px` })}>${drawChart(layouts[builtIn], words, trail)}</div></div>
      <details part="legend">
        <summary>${words.legend}</summary>
        <dl>${Object.values(words.states).map(([term, meaning]) => html`<dt>${term}</dt><dd>${meaning}</dd>`)}</dl>
      </details>
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const lit = this.renderRoot.querySelector('.active:not(.compound)');
    const scroller = lit?.closest('.scroller');
    if (lit === this.#lit || !lit || !scroller) return;
    this.#lit = lit;
    // Not `scrollIntoView`, which would move the page too.
    const [state, picture] = [
      lit.getBoundingClientRect(),
      scroller.firstElementChild?.getBoundingClientRect(),
    ];
    if (!picture?.height) return;
    const down = (state.top + state.height / 2 - picture.top) / picture.height;
    const across = (state.left + state.width / 2 - picture.left) / picture.width;
    const { scrollHeight, scrollWidth, clientHeight, clientWidth } = scroller;
    scroller.scrollTo(across * scrollWidth - clientWidth / 2, down * scrollHeight - clientHeight / 2);
  }

  #follow(): Follower | undefined {
    const redraw = (): void => this.requestUpdate();
    if (this.for) return followElement(this.getRootNode() as Document | ShadowRoot, this.for, redraw);
    return this.connection ? followConnection(this.connection, this.pauseFactor, redraw) : undefined;
  }

  #stopFollowing(): void {
    this.#follower?.stop();
    this.#follower = undefined;
  }
}

/** A title and an explanation. When one player is left nobody starts a round, however the others went out. */
function captionOf(trail: Trail, { players }: View, words: ChartWords): readonly (string | undefined)[] {
  const isOneLeft = players.filter(({ eliminated }) => !eliminated).length === 1;
  return isOneLeft ? [words.states.victory?.[0], words.lastPlayer] : (words.states[topicOf(trail)] ?? []);
}

/** What to explain. The game never waits in `elimination` or after resigning, so those come before where it is. */
function topicOf({ action, route }: Trail): string {
  if (action?.type === 'resign') return ROOT;
  return route.includes('elimination') ? 'elimination' : (route.at(-1) ?? '');
}

declare global {
  interface HTMLElementTagNameMap {
    'gringo-chart': GringoChartElement;
  }
}
