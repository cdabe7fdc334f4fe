import type { Connection } from '@gringo/headless';
import type { PropertyDeclarations, TemplateResult } from 'lit';
import type { Shown } from '../on-screen.js';
import { TableBase } from './table-base.js';

/**
 * One viewer's table: the cards, the prompt, the controls, the countdown, the outcome and the log. It holds no
 * rules, and knows only what its connection tells it.
 *
 * @tag gringo-table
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
    connection: { attribute: false },
    clockOffset: { attribute: 'clock-offset', type: Number },
    still: { attribute: false },
  };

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

  /** A seat's or a spectator's connection, local or remote, or a `sharedDevice`. The table paces it. */
  get connection(): Connection | undefined {
    return this.feed.source;
  }

  set connection(connection: Connection | undefined) {
    this.feed.setPace(this.pauseFactor);
    this.feed.follow(connection ?? undefined);
  }

  /** @internal */
  protected override get shown(): Shown | undefined {
    return this.still ?? super.shown;
  }

  /** @internal */
  protected override render(): TemplateResult {
    if (this.still) return this.drawStill(this.still);
    const offset = Number(this.clockOffset ?? Number.NaN);
    return this.drawPlay({ clockOffset: Number.isFinite(offset) ? offset : undefined });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'gringo-table': GringoTableElement;
  }
}
