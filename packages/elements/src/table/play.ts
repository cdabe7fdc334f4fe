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
import { type Action, drawAction } from './draw/buttons.js';
import { drawConnectionNotice } from './draw/notices.js';
import { drawPanel } from './draw/panel.js';
import type { Screen } from './draw/screen.js';
import { drawToolbar } from './draw/toolbar.js';
import { type Commands, panelFor, toolsFor } from './offers.js';
import type { Scene } from './scene.js';
import type { Words } from './words/words.js';

/** What an element adds to the play on its table. */
export interface Extras {
  /** Notices above the prompt. */
  readonly notices?: unknown;
  /** Buttons beside the prompt, once the game is over or the table has stopped. */
  readonly actions?: readonly Action[];
  /** Whether the element itself says why its table is closed. */
  readonly explainsStop?: boolean;
}

/** All that a person's controls depend on, at one update. */
export interface Update extends Extras {
  readonly snapshot: Snapshot;
  readonly scene: Scene;
  readonly words: Words;
  /** The events that have just come on screen. */
  readonly news: Snapshot['events'];
  readonly pace: number;
  readonly clockOffset: number;
  readonly analyse: Analyse | undefined;
}

/** Decides which controls a person has at any time, and carries out what they press. */
export class Play {
  readonly #host: ReactiveElement;
  readonly #feed: Feed;
  readonly #sender: Sender;
  readonly #guard: PressGuard;
  readonly #focus: FocusKeeper;
  readonly #hints: Hints;
  readonly #countdown: Countdown;
  readonly #announcer = new Announcer();
  #previous: Scene | undefined;
  /** Whether the last update showed the game itself, and no outcome, hand-over or question. */
  #wasInPlay = true;
  #isAskingToResign = false;
  /** Where "Show my cards" is, once that has been decided for this hand-over. */
  #showButton: 'centre' | 'panel' | undefined;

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
    const { snapshot, scene, words, notices, explainsStop } = update;
    const screen: Screen = {
      scene,
      words,
      isLocked: this.#guard.isLocked,
      pending: this.#sender.pending,
      chances: this.#hints.chances,
      onMove: (move: Move) => void this.#sender.send(move, scene.view.moveCount),
    };
    const commands = this.#commands(update);
    const hasCentreButton = scene.waitingFor !== undefined && !commands.show;
    const allNotices = html`<slot name="notice"></slot>${notices}${
      explainsStop ? nothing : drawConnectionNotice(snapshot, this.#sender, words)
    }`;
    return html`
      ${drawToolbar(screen, toolsFor(screen, commands), this.#countdown.seconds)}
      ${drawBoard(screen, hasCentreButton ? drawAction(this.#show(words), screen.isLocked) : undefined)}
      ${drawPanel(screen, panelFor(screen, commands), allNotices)}
      ${this.#announcer.draw()}
    `;
  }

  /** "Show my cards" goes where no other control ever is. If the last press was there all the same, it moves. */
  afterUpdate(): void {
    const button = this.#host.renderRoot.querySelector('.centre button');
    if (!button || this.#showButton) return;
    this.#showButton = this.#guard.isUnderLastPress(button) ? 'panel' : 'centre';
    if (this.#showButton === 'panel') this.#host.requestUpdate();
  }

  #update({ snapshot, scene, words, news, pace, clockOffset }: Update): void {
    const { view, moves, waitingFor, showsOutcome } = scene;
    const previous = this.#previous ?? scene;
    this.#previous = scene;
    if (view.viewer !== previous.view.viewer || !isStillIn(snapshot)) this.#isAskingToResign = false;
    if (waitingFor === undefined || waitingFor !== previous.waitingFor) this.#showButton = undefined;

    const position = `${scene.events.length} ${view.viewer} ${moves.length}`;
    const offer = this.#isAskingToResign ? 'resignation' : `${position} ${waitingFor} ${showsOutcome}`;
    // If Enter was last pressed to go on, or in another round, pressing it again must not make a move.
    const offersMoves = moves.length > 0 && !this.#isAskingToResign;
    this.#focus.update(offer, !offersMoves || (this.#wasInPlay && previous.round === scene.round));
    this.#wasInPlay = !(showsOutcome || scene.winner || waitingFor !== undefined || this.#isAskingToResign);
    this.#guard.update(offer, pace);
    this.#hints.update(position);
    this.#sender.use(this.#feed.paced);
    this.#countdown.update(snapshot, clockOffset);
    this.#announcer.update(news, scene, words, this.#hints.describe(words));
  }

  #commands({ snapshot, scene, words, analyse, actions }: Update): Commands {
    const feed = this.#feed;
    const hints = this.#hints;
    const isPlaying = isStillIn(snapshot);
    const people = scene.places.filter(({ player, mark }) =>
      feed.isShared ? !mark : player.seat === scene.you,
    );
    const isOut = isRunning(snapshot) && people.length > 0 && people.every(({ player }) => player.eliminated);
    const confirm = (): void => {
      this.#askToResign(false);
      void this.#sender.resign();
    };
    return {
      nextRound: () => feed.paced?.next(),
      skip: isOut && feed.canSkip ? () => feed.skipToResult() : undefined,
      show: this.#showButton === 'panel' ? this.#show(words) : undefined,
      hide: isPlaying && feed.isShared ? () => feed.source?.hide?.() : undefined,
      hint:
        isPlaying && analyse
          ? { toggle: () => void hints.toggle(analyse, scene), isOn: hints.isOn, text: hints.describe(words) }
          : undefined,
      askToResign: isPlaying && feed.source?.resign ? () => this.#askToResign(true) : undefined,
      resignation: this.#isAskingToResign ? { confirm, cancel: () => this.#askToResign(false) } : undefined,
      afterwards: isRunning(snapshot) ? undefined : actions,
      onResultSlotChange: () => this.#focus.wake(),
    };
  }

  #show({ labels }: Words): Action {
    return { label: labels.show, rank: 'prominent', run: () => this.#feed.source?.show?.() };
  }

  #askToResign(isAsking: boolean): void {
    this.#isAskingToResign = isAsking;
    // From the panel, the focus goes on to the next main action.
    this.#host.focus({ preventScroll: true });
    this.#host.requestUpdate();
  }
}

function isRunning({ view, status }: Snapshot): boolean {
  return view.winner === null && status === 'open';
}

/** Whether the viewer has a seat in a game that goes on, and is not out of it. */
function isStillIn(snapshot: Snapshot): boolean {
  const { players, viewer } = snapshot.view;
  return isRunning(snapshot) && players.some(({ seat, eliminated }) => seat === viewer && !eliminated);
}
