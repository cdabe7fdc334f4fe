import type { Move } from '@gringo/core';
import type { Snapshot } from '@gringo/headless';
import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { Announcer } from './behaviour/announcer.js';
import { Countdown } from './behaviour/countdown.js';
import type { Feed } from './behaviour/feed.js';
import { FocusKeeper } from './behaviour/focus.js';
import { type Analyse, Hints } from './behaviour/hints.js';
import { PressGuard } from './behaviour/press-guard.js';
import { Sender } from './behaviour/sender.js';
import { drawBoard } from './draw/board.js';
import type { Action } from './draw/buttons.js';
import { drawConnectionNotice } from './draw/notices.js';
import { drawPanel } from './draw/panel.js';
import type { Screen } from './draw/screen.js';
import { drawToolbar } from './draw/toolbar.js';
import { EMPTY, type Mode, type ModeEvent, nextMode } from './mode.js';
import { type Commands, centreFor, panelFor, toolsFor } from './offers.js';
import type { Scene } from './scene.js';
import type { Words } from './words/words.js';

/** What an element adds to the play on its table. */
export interface Extras {
  /** Notices above the prompt. */
  readonly notices?: unknown;
  /** Buttons beside the prompt, once the game is over or the table has stopped. */
  readonly actions?: readonly Action[];
  /** Text to read with the position on show. With a `next`, the game waits until that is pressed. */
  readonly note?: { readonly text: string; readonly next?: Action };
  /** Whether there is no choice for a hint to help with. */
  readonly hidesHint?: boolean;
  /** Whether the element itself says why its table is closed. */
  readonly explainsStop?: boolean;
  /** Turns this device's time into the host's, in place of the snapshot's own `clockOffset`. */
  readonly clockOffset?: number;
}

/** All that a person's controls depend on, at one update. */
export interface Update extends Extras {
  readonly snapshot: Snapshot;
  readonly scene: Scene;
  readonly words: Words;
  /** The events that have just come on screen. */
  readonly news: Snapshot['events'];
  /** Whether this is the first drawing of a connection. */
  readonly isOpening: boolean;
  readonly pace: number;
  readonly analyse: Analyse | undefined;
}

/** Keeps a table's mode, draws the controls that go with it, and carries out what is pressed. */
export class Play {
  readonly #host: ReactiveElement;
  readonly #feed: Feed;
  readonly #sender: Sender;
  readonly #guard: PressGuard;
  readonly #focus: FocusKeeper;
  readonly #hints: Hints;
  readonly #countdown: Countdown;
  readonly #announcer = new Announcer();
  #mode: Mode = EMPTY;
  /** What was on offer at the last drawing. */
  #drawn: { readonly mode: Mode; readonly hasSkip: boolean } | undefined;

  constructor(host: ReactiveElement, feed: Feed) {
    this.#host = host;
    this.#feed = feed;
    this.#sender = new Sender(host);
    this.#guard = new PressGuard(host);
    this.#focus = new FocusKeeper(host);
    this.#hints = new Hints(host);
    this.#countdown = new Countdown(host);
  }

  /** Brings the controls up to date, and draws them with the board. */
  draw(update: Update): TemplateResult {
    this.#update(update);
    const { snapshot, scene, words, notices, note, explainsStop } = update;
    const mode = this.#mode;
    const screen: Screen = {
      scene,
      words,
      isLocked: this.#guard.locksOffers,
      areToolsLocked: this.#guard.locksTools,
      pending: this.#sender.pending,
      chances: this.#hints.chances,
      onMove: (move: Move) => void this.#sender.send(move, scene.view.moveCount),
    };
    const commands = this.#commands(update);
    const allNotices = html`<slot name="notice"></slot>${notices}${
      explainsStop ? nothing : drawConnectionNotice(snapshot, this.#sender, words)
    }${note && mode.name !== 'readingRules' ? html`<p class="note" part="note">${note.text}</p>` : nothing}`;
    return html`
      ${drawToolbar(screen, toolsFor(screen, commands), this.#countdown.left)}
      ${drawBoard(screen, centreFor(mode, screen, commands))}
      ${drawPanel(screen, panelFor(mode, screen, commands), allNotices)}
      ${this.#announcer.draw()}
    `;
  }

  /** "Show my cards" goes where no other control ever is. If the last press was there all the same, it moves. */
  afterUpdate(): void {
    if (this.#mode.name !== 'handOver' || this.#mode.spot !== 'undecided') return;
    const button = this.#host.renderRoot.querySelector('.centre button');
    if (button) this.#dispatch({ type: 'measured', isUnderLastPress: this.#guard.isUnderLastPress(button) });
  }

  #update({ snapshot, scene, words, news, isOpening, pace, clockOffset, note }: Update): void {
    const before = isOpening ? nextMode(this.#mode, { type: 'gameChanged' }) : this.#mode;
    const mode = nextMode(before, { type: 'shown', scene, waitsForReader: note?.next !== undefined });
    const hasSkip = this.#hasSkip(scene);
    const isNew = {
      offers: mode !== this.#drawn?.mode,
      tools: isOpening || (hasSkip && !this.#drawn?.hasSkip),
    };
    this.#mode = mode;
    this.#drawn = { mode, hasSkip };

    this.#guard.update(isNew, pace);
    this.#focus.update(isNew.offers, mode.name !== 'choosing' || mode.followsPlay);
    this.#hints.update(`${scene.events.length} ${scene.view.viewer} ${scene.moves.length}`);
    this.#sender.use(this.#feed.paced);
    this.#countdown.update(snapshot, clockOffset);
    if (isOpening) this.#announcer.open(scene);
    const aside = mode.name === 'readingRules' ? words.rules().join(' ') : this.#hints.describe(words);
    this.#announcer.update(news, scene, words, aside || (note?.text ?? ''));
  }

  #commands({ scene, words, analyse, actions, note, hidesHint }: Update): Commands {
    const feed = this.#feed;
    const hints = this.#hints;
    const { isPlaying, view } = scene;
    const askToResign = (): void => {
      // It is the game as it stands that they would leave, and not the one that is still being shown.
      feed.paced?.skip();
      this.#dispatch({ type: 'resignPressed', viewer: view.viewer });
      // From the panel, the focus goes on to the safe answer.
      this.#host.focus({ preventScroll: true });
    };
    return {
      nextRound: () => feed.paced?.next(),
      show: () => feed.source?.show?.(),
      answer: (resigns) => {
        this.#dispatch({ type: 'answered' });
        if (resigns) void this.#sender.resign();
      },
      toggleRules: () => {
        this.#dispatch({ type: 'rulesPressed' });
        this.#host.focus();
      },
      readOn: note?.next,
      skip: this.#hasSkip(scene) ? () => feed.skipToResult() : undefined,
      hide: isPlaying && feed.isShared ? () => feed.source?.hide?.() : undefined,
      hint:
        isPlaying && analyse && !hidesHint
          ? { toggle: () => void hints.toggle(analyse, scene), isOn: hints.isOn, text: hints.describe(words) }
          : undefined,
      askToResign: isPlaying && feed.source?.resign ? askToResign : undefined,
      afterwards: actions,
      onResultSlotChange: () => this.#focus.wake(),
    };
  }

  #hasSkip(scene: Scene): boolean {
    return scene.isLeftToOthers && this.#feed.canSkip;
  }

  #dispatch(event: ModeEvent): void {
    this.#mode = nextMode(this.#mode, event);
    this.#host.requestUpdate();
  }
}
