import type { Connection } from '@gringo/headless';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Shown } from '../on-screen.js';
import { Remote } from './behaviour/remote.js';
import { drawRemoteNotice, drawStandInNotice } from './draw/online.js';
import { TableBase } from './table-base.js';
import { TABLE_LABELS } from './words/words.js';

/**
 * One viewer's table: the cards, the prompt, the controls, the countdown, the outcome and the log. It holds no
 * rules, and knows only what its connection tells it.
 *
 * @tag gringo-table
 * @fires {CustomEvent<Error>} gringo-error - `src` gives no game. The element shows the cause too.
 * @example
 * ```ts
 * import { heuristicBot } from 'gringo/bots';
 * import 'gringo/elements/table';
 * import { createTable } from 'gringo/headless';
 *
 * const element = document.createElement('gringo-table');
 * element.connection = createTable({ players: 2, bots: { 1: heuristicBot() } }).seat(0);
 * document.body.append(element);
 * ```
 */
export class GringoTableElement extends TableBase {
  /** @internal */
  static override properties: PropertyDeclarations = {
    src: {},
    connection: { attribute: false },
    clockOffset: { attribute: 'clock-offset', type: Number },
    still: { attribute: false },
  };

  /**
   * The address of a game on a host, in place of `connection`. The table connects to it while it is on the page.
   *
   * @attr
   */
  declare src: string | undefined;

  /**
   * Milliseconds to add to this device's time to get the host's, for the countdown. By default, the snapshot's.
   *
   * @attr clock-offset
   */
  declare clockOffset: number | undefined;

  /**
   * A position to draw in place of a connection's game, for the replay.
   *
   * @internal
   */
  declare still: Shown | undefined;

  readonly #remote = new Remote(this, (error) => this.emit('gringo-error', error));
  #given: Connection | undefined;

  /** A seat's or a spectator's connection, local or remote, or a `sharedDevice`. The table paces it. */
  get connection(): Connection | undefined {
    return this.feed.source;
  }

  set connection(connection: Connection | undefined) {
    this.#follow(connection ?? undefined);
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#remote.refresh();
    this.#follow(this.#given);
  }

  /** @internal */
  protected override get shown(): Shown | undefined {
    return this.still ?? super.shown;
  }

  /** @internal */
  protected override render(): TemplateResult {
    if (this.still) return this.drawStill(this.still);
    const offset = Number(this.clockOffset ?? Number.NaN);
    const labels = this.labelsOf(TABLE_LABELS);
    const ofSrc = this.src ? drawRemoteNotice(this.#remote, this.feed, labels) : nothing;
    return this.drawPlay({
      clockOffset: Number.isFinite(offset) ? offset : undefined,
      notices: html`${drawStandInNotice(this.feed, labels)}${ofSrc}`,
    });
  }

  #follow(given: Connection | undefined): void {
    this.feed.setPace(this.pauseFactor);
    this.feed.follow(this.src ? this.#remote.connection : given);
    this.#given = given;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'gringo-table': GringoTableElement;
  }
}
