import type { GameRecord, Seat, Viewer } from '@gringo/core';
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { controlStyles } from '../base/controls.js';
import { GringoElement } from '../base/element.js';
import { isInSight, useKey } from '../base/keys.js';
import { withSafeNames } from '../base/names.js';
import { type Notes, noteAt } from '../base/notes.js';
import { localeOf } from '../language/speech.js';
import { exportedParts, forwardSeatSlots } from '../table/draw/forward.js';
import type { Labels } from '../table/words/labels.js';
import { drawAdvice, drawCoach, withChances } from './coach.js';
import {
  drawHandWarning,
  drawLog,
  drawNews,
  drawNote,
  drawStepper,
  drawViewers,
  stepOf,
} from './controls.js';
import { REPLAY_LABELS, type ReplayLabels } from './labels.js';
import { Loader } from './loader.js';
import { Playback } from './playback.js';
import { type Review, Reviewer } from './reviewer.js';
import { clampMove, type Position, positionOf, readViewer, type SavedGame } from './saved-game.js';
import type { Screen } from './screen.js';
import { replayStyles } from './styles.js';

/** Where a replay stands: the `detail` of `gringo-step`. */
export interface ReplayStep {
  /** How many moves have been made. */
  readonly move: number;
  /** Whose view is shown. */
  readonly viewer: Viewer;
}

/**
 * A saved game to step through as any seat, with the coach's graph of that seat's winning chance and its costliest
 * choices. It takes the `--gringo-*` properties of `<gringo-table>`, and has the parts of its board.
 *
 * @tag gringo-replay
 * @fires {CustomEvent<ReplayStep>} gringo-step - The person, or Play, went to another move or viewer. Setting a property does not fire it.
 * @fires {CustomEvent<GameEvent>} gringo-event - Each of the viewer's events, when the replay goes one move forward.
 * @fires {CustomEvent<Error>} gringo-error - The record could not be fetched or read. The element shows the cause too.
 * @slot - A `<script type="application/json">` with the record, if there is no `record` or `src`.
 * @slot portrait-N - Your own picture for seat N, such as `portrait-0`, in place of the animal.
 * @slot badge-N - Your own mark beside the name of seat N.
 * @slot actions - Your own buttons, beside the choice of viewer.
 * @csspart controls - The panel under the table.
 * @csspart stepper - The slider and its buttons.
 * @csspart button - Each button.
 * @csspart caption - Your note on this position, from `notes`.
 * @csspart news - What the last move did.
 * @csspart viewers - The choice of viewer.
 * @csspart warning - The question before a hand is shown.
 * @csspart coach - The coach's panel.
 * @csspart graph - The graph of the winning chance.
 * @csspart note - Why the viewer's next move is good or bad.
 * @csspart costly - Each of the costliest choices.
 * @csspart log - Everything that has happened so far.
 */
export class GringoReplayElement extends GringoElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    record: { attribute: false },
    src: {},
    move: { type: Number },
    viewer: {},
    notes: { converter: { fromAttribute: parseNotes } },
    noCoach: { type: Boolean, attribute: 'no-coach' },
    compact: { type: Boolean, reflect: true },
    handsWarning: { type: Boolean, attribute: 'hands-warning' },
  };

  /** @internal */
  static override styles: CSSResultGroup = [GringoElement.styles, controlStyles, replayStyles];

  /** The saved game, or its JSON. It holds every hand, so give it only to people who may see them all. */
  declare record: GameRecord | string | undefined;

  /**
   * The address of a saved game, if there is no `record`.
   *
   * @attr
   */
  declare src: string | undefined;

  /**
   * How many moves have been made. A number beyond the last move opens the game at its end.
   *
   * @attr
   */
  declare move: number;

  /**
   * Whose view is shown: a seat's number, or `spectator`.
   *
   * @attr
   */
  declare viewer: Viewer;

  /**
   * Plain text to show with the game: `notes[n]` goes with the position after `n` moves. The attribute takes JSON.
   *
   * @attr
   */
  declare notes: Notes | undefined;

  /**
   * Leaves out the coach, which then spends no time on the game.
   *
   * @attr no-coach
   */
  declare noCoach: boolean;

  /**
   * A lower table and no log, for a replay inside an article.
   *
   * @attr
   */
  declare compact: boolean;

  /**
   * Asks before it shows a hand of a game that is not over. Set it where several people share the device.
   *
   * @attr hands-warning
   */
  declare handsWarning: boolean;

  /** Some or all of the words of the replay and its table, in place of the language's. */
  declare labels: Partial<Labels & ReplayLabels> | undefined;

  readonly #loader = new Loader(this, (error) => this.emit('gringo-error', error));
  readonly #reviewer = new Reviewer(this);
  readonly #playback = new Playback(this, () => this.#step(this.move + 1, this.viewer));
  #position: Position | undefined;
  #review: Review | undefined;
  #confirmed: { readonly game: SavedGame; readonly seat: Seat } | undefined;

  constructor() {
    super();
    this.move = 0;
    this.viewer = 'spectator';
    this.noCoach = false;
    this.compact = false;
    this.handsWarning = false;
  }

  /** Puts the focus in the replay, so that the arrow keys step through it. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('.replay')?.focus(options);
  }

  protected override willUpdate(): void {
    this.#loader.refresh();
    const { game } = this.#loader;
    this.#position = game && this.#positionIn(game);
    this.#playback.update(this.#position, noteAt(this.notes, this.move), this.pauseFactor);
    const viewer = this.#position?.snapshot.view.viewer;
    this.#review = this.#reviewer.review(game, this.noCoach || viewer === 'spectator' ? undefined : viewer);
  }

  protected override render(): TemplateResult {
    const content = this.#position ? this.#drawGame(this.#position) : this.#drawMessage();
    return html`<div class="frame" lang=${this.contentLang}>${content}</div>
      <slot hidden @slotchange=${() => this.requestUpdate()}></slot>`;
  }

  #positionIn(game: SavedGame): Position {
    this.move = clampMove(game, this.move);
    const chosen = readViewer(game, this.viewer);
    this.viewer = chosen ?? this.viewer;
    const isConfirmed = this.#confirmed?.game === game && this.#confirmed.seat === chosen;
    if (!isConfirmed) this.#confirmed = undefined;
    const mustAsk = this.handsWarning && game.end.winner === null && !isConfirmed;
    const viewer = mustAsk ? 'spectator' : (chosen ?? 'spectator');

    const last = this.#position?.game === game ? this.#position : undefined;
    if (last?.move === this.move && last.snapshot.view.viewer === viewer) return last;
    const position = positionOf(game, this.move, viewer);
    if (last?.move === this.move - 1) {
      void this.updateComplete.then(() => {
        for (const event of position.news) this.emit('gringo-event', event);
      });
    }
    return position;
  }

  #drawMessage(): TemplateResult | typeof nothing {
    const { error, isLoading } = this.#loader;
    const labels = this.labelsOf(REPLAY_LABELS);
    if (error)
      return html`<p class="message notice" role="alert">${labels.cannotReplay} <span lang="en">${error.message}</span></p>`;
    return isLoading ? html`<p class="message" role="status">${labels.loading}</p>` : nothing;
  }

  #drawGame(position: Position): TemplateResult {
    const labels = this.labelsOf(REPLAY_LABELS);
    const screen: Screen = {
      position,
      labels,
      locale: localeOf(this.wishes),
      view: withSafeNames(position.snapshot.view),
      moveCount: position.game.record.moves.length,
      isPlaying: this.#playback.isPlaying,
      togglePlay: () => this.#togglePlay(position),
      goTo: (move) => this.#goTo(clampMove(position.game, move)),
      showChoice: (at) => void this.#showChoice(at),
      seeAs: (viewer) => this.#step(this.move, viewer),
    };
    const onKey = (event: KeyboardEvent): void => {
      const step = stepOf(event);
      if (step === undefined || !isInSight(this)) return;
      useKey(event);
      screen.goTo(this.move + step);
    };
    const coach = this.noCoach ? nothing : drawCoach(screen, this.#review);
    const choice = this.#review?.choices?.find(({ at }) => at === position.move);
    return html`<div class="replay" role="group" tabindex="0" aria-label=${labels.replay} @keydown=${onKey}>
      <div class="columns">
        <div class=${this.#review ? 'coached' : nothing}>
          <gringo-table exportparts=${exportedParts(screen.view)} .still=${guard([position, choice], () => withChances(position, choice))} .theme=${this.theme} .pace=${this.pace} .catalogue=${this.catalogue} .nouns=${this.nouns} .labels=${this.labels}>${forwardSeatSlots(screen.view)}</gringo-table>
          ${this.#drawControls(screen, this.#review && drawAdvice(screen, choice))}
        </div>
        ${this.noCoach && this.compact ? nothing : html`<div class="side">${coach}${this.compact ? nothing : drawLog(screen)}</div>`}
      </div>
    </div>`;
  }

  #drawControls(screen: Screen, advice: TemplateResult | undefined): TemplateResult {
    const { game } = screen.position;
    const chosen = readViewer(game, this.viewer);
    const answer = (seat: Seat) => (isYes: boolean) => {
      this.renderRoot.querySelector('select')?.focus();
      if (isYes) this.#confirmed = { game, seat };
      else screen.seeAs('spectator');
      this.requestUpdate();
    };
    return html`<div class="controls panel" part="controls">
      ${drawStepper(screen)}${drawNote(screen, this.notes)}${advice ?? nothing}${drawNews(screen)}
      <div class="row">${drawViewers(screen, chosen ?? 'spectator')}<div class="row"><slot name="actions"></slot></div></div>
      ${chosen === undefined ? html`<p class="notice">${screen.labels.noSuchViewer(`${this.viewer}`)}</p>` : nothing}
      ${typeof chosen === 'number' && chosen !== screen.view.viewer ? drawHandWarning(screen, chosen, answer(chosen), this.pauseFactor) : nothing}
    </div>`;
  }

  async #showChoice(at: number): Promise<void> {
    this.#goTo(at);
    await this.updateComplete;
    for (const part of ['gringo-table', '.advice']) {
      this.renderRoot.querySelector(part)?.scrollIntoView({ block: 'nearest' });
    }
  }

  #togglePlay({ game, move }: Position): void {
    if (this.#playback.isPlaying) {
      this.#playback.pause();
    } else {
      if (move === game.record.moves.length) this.#goTo(0);
      this.#playback.play();
    }
  }

  /** A step by hand takes over from Play. */
  #goTo(move: number): void {
    this.#playback.pause();
    this.#step(move, this.viewer);
  }

  #step(move: number, viewer: Viewer): void {
    if (move === this.move && viewer === this.viewer) return;
    this.move = move;
    this.viewer = viewer;
    this.emit('gringo-step', { move, viewer } satisfies ReplayStep);
  }
}

/** Text that is no JSON stays as it is, so that the replay can say what is wrong. */
function parseNotes(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return text;
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'gringo-step': CustomEvent<ReplayStep>;
    'gringo-error': CustomEvent<Error>;
  }
  interface HTMLElementTagNameMap {
    'gringo-replay': GringoReplayElement;
  }
}
