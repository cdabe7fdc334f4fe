import type { GameEvent, Seat } from '@gringo/core';
import { type CSSResultGroup, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { controlStyles } from '../base/controls.js';
import { GringoElement } from '../base/element.js';
import { localeOf } from '../language/speech.js';
import { OnScreen, type Shown } from '../on-screen.js';
import { CardTravel } from './behaviour/card-travel.js';
import { Feed } from './behaviour/feed.js';
import type { Analyse } from './behaviour/hints.js';
import { Turns } from './behaviour/turns.js';
import { drawBoard } from './draw/board.js';
import { drawChoices } from './draw/choices.js';
import { drawLog } from './draw/log.js';
import type { Screen } from './draw/screen.js';
import { drawToolbar } from './draw/toolbar.js';
import { type Extras, Play } from './play.js';
import { sceneOf } from './scene.js';
import { boardStyles } from './styles/board.js';
import { cardStyles } from './styles/card.js';
import { layoutStyles } from './styles/layout.js';
import { panelStyles } from './styles/panel.js';
import { seatStyles } from './styles/seat.js';
import type { Labels } from './words/labels.js';
import { TABLE_LABELS, Words } from './words/words.js';

/**
 * Draws one viewer's table. `<gringo-table>` is given the connection for it, and `<gringo-game>` makes its own.
 *
 * @fires {CustomEvent<GameEvent>} gringo-event - Each new event, as it comes on screen and as the viewer may know it.
 * @fires {CustomEvent<{ seat: Seat }>} gringo-turn - The turn of someone at this screen has come, for a title, a sound or a notification.
 * @slot portrait-N - Your own picture for seat N, such as `portrait-0`, in place of the animal.
 * @slot badge-N - Your own mark beside the name of seat N.
 * @slot tools - Buttons for the toolbar.
 * @slot notice - A message above the prompt.
 * @slot result - Buttons for when the game is over.
 * @slot empty - What to show while there is no game.
 * @csspart toolbar - The round, the countdown and the tools.
 * @csspart countdown - The time left on the turn clock.
 * @csspart board - The felt and all that is on it. It has `data-phase` and `data-moves`.
 * @csspart felt - The table top.
 * @csspart seat - A player and their stack.
 * @csspart seat-N - Beside `seat`, by its number, such as `seat-0`.
 * @csspart to-act - Beside `seat`, while the game waits for that player.
 * @csspart you - Beside `seat`, for the one person at this screen.
 * @csspart out - Beside `seat`, once that player is out of the game.
 * @csspart portrait - A player's picture.
 * @csspart name - A player's name tag.
 * @csspart toucan - A Toucan.
 * @csspart stack - The cards in front of a player.
 * @csspart card - A card, on the table or in hand.
 * @csspart tally - The count in the middle of the table.
 * @csspart victory - The winner's banner.
 * @csspart controls - The panel with the prompt, the hand and the moves.
 * @csspart prompt - Whose turn it is, or how the round ended.
 * @csspart news - What has just happened.
 * @csspart notice - A refusal, a lost connection, or a move on its way.
 * @csspart rules - The lines of "How to play".
 * @csspart hand - The viewer's cards.
 * @csspart move - The button for a legal move.
 * @csspart button - Any other button.
 * @csspart hint - The chance to win, on a move.
 * @csspart risk - The chance of a Night, on a stack.
 * @csspart log - The list of all events.
 * @cssprop --gringo-height - The height of the toolbar, board and controls together. By default, one screen.
 * @cssprop --gringo-felt - The table top's `background`.
 * @cssprop --gringo-rim - The colour of the table's edge.
 * @cssprop --gringo-day-art - A `background` that covers a Day's picture, such as `url(rose.svg) pink`.
 * @cssprop --gringo-night-art - The same for a Night.
 * @cssprop --gringo-back-art - The same for the back of a card.
 * @cssprop --gringo-toucan-art - The same for a Toucan.
 * @cssprop --gringo-south-america - The colour of South America's portrait and cards.
 * @cssprop --gringo-europe - Europe's colour.
 * @cssprop --gringo-asia - Asia's colour.
 * @cssprop --gringo-africa - Africa's colour.
 * @cssprop --gringo-north-america - North America's colour.
 * @cssprop --gringo-australia - Australia's colour.
 * @cssprop --gringo-antarctica - Antarctica's colour.
 */
export abstract class TableBase extends GringoElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    analyse: { attribute: false },
  };

  /** @internal */
  static override styles: CSSResultGroup = [
    GringoElement.styles,
    controlStyles,
    cardStyles,
    seatStyles,
    boardStyles,
    panelStyles,
    layoutStyles,
  ];

  /** Some or all of the words on the table's own buttons and tags, in place of the built-in ones. */
  declare labels: Partial<Labels> | undefined;

  /** The coach's `analyse`, which the Hint button asks. Without it there is no such button. */
  declare analyse: Analyse | undefined;

  /** @internal */
  protected readonly feed: Feed = new Feed(this);
  readonly #play = new Play(this, this.feed);
  readonly #travel = new CardTravel(this);
  readonly #onScreen = new OnScreen(this);
  readonly #turns = new Turns();
  /** What the page is to hear, once the update is on screen. */
  #toTell: { readonly news: readonly GameEvent[]; readonly turn?: Seat } = { news: [] };

  /** Puts the focus on the controls, from where the arrow keys reach the moves. */
  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector<HTMLElement>('.controls')?.focus(options);
  }

  /**
   * Draws the feed's game, with its controls.
   *
   * @internal
   */
  protected drawPlay(extras: Extras): TemplateResult {
    const { feed, pauseFactor: pace, analyse } = this;
    feed.setPace(pace);
    const { shown } = feed;
    if (!shown) return this.#frame(html`${extras.notices}<slot name="empty"></slot>`);
    const screen = this.#screenOf(shown, feed.isShared);
    const { news, isOpening } = feed.takeNews();
    if (isOpening) this.#turns.forget();
    this.#toTell = { news, turn: this.#turns.take(screen.scene) };
    const update = { ...extras, ...screen, snapshot: shown.snapshot, news, isOpening, pace, analyse };
    return this.#frame(html`<div class="play">${this.#play.draw(update)}</div>${drawLog(screen)}`);
  }

  /**
   * Draws one position, with no controls.
   *
   * @internal
   */
  protected drawStill(shown: Shown): TemplateResult {
    const screen = this.#screenOf(shown, false);
    const withoutMoves = { ...screen, scene: { ...screen.scene, moves: [] }, chances: shown.chances };
    const hand =
      screen.scene.hand && html`<div class="still-hand choices">${drawChoices(withoutMoves)}</div>`;
    return this.#frame(
      html`<div class="play">${drawToolbar(screen, [])}${drawBoard(withoutMoves)}${hand}</div>`,
    );
  }

  /**
   * What the element draws now.
   *
   * @internal
   */
  protected get shown(): Shown | undefined {
    return this.feed.shown;
  }

  /** @internal */
  protected override updated(): void {
    this.#play.afterUpdate();
    this.#travel.update(this.pauseFactor > 0);
    this.#onScreen.show(this.feed.source, this.shown);
    const { news, turn } = this.#toTell;
    this.#toTell = { news: [] };
    for (const event of news) this.emit('gringo-event', event);
    if (turn !== undefined) this.emit('gringo-turn', { seat: turn });
  }

  #screenOf(shown: Shown, isShared: boolean): Screen {
    const scene = sceneOf(shown, isShared);
    return {
      scene,
      words: new Words(scene, localeOf(this.wishes), this.labelsOf(TABLE_LABELS)),
      isLocked: false,
      areToolsLocked: false,
    };
  }

  #frame(content: unknown): TemplateResult {
    return html`<div class="frame ${this.pauseFactor === 0 ? 'instant' : ''}" lang=${this.contentLang}>
      <div class="container"><div class="table">${content}</div></div>
    </div>`;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gringo-event': CustomEvent<GameEvent>;
    'gringo-turn': CustomEvent<{ readonly seat: Seat }>;
  }
}
