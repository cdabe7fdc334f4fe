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
import { drawChoices } from './draw/choices.js';
import { drawConnectionNotice } from './draw/notices.js';
import { drawPanel, type Panel } from './draw/panel.js';
import type { Screen } from './draw/screen.js';
import { drawToolbar, type Tool } from './draw/toolbar.js';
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
export interface Moment extends Extras {
  readonly snapshot: Snapshot;
  readonly scene: Scene;
  readonly words: Words;
  /** The events that have just come on screen. */
  readonly news: Snapshot['events'];
  readonly pace: number;
  readonly clockOffset: number;
  readonly analyse: Analyse | undefined;
}

/** Decides which controls a person has at each moment, and carries out what they press. */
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

  /** Brings the controls up to this moment, and draws them with the board. */
  draw(moment: Moment): TemplateResult {
    this.#update(moment);
    const { snapshot, scene, words, notices, explainsStop } = moment;
    const screen: Screen = {
      scene,
      words,
      isLocked: this.#guard.isLocked,
      pending: this.#sender.pending,
      chances: this.#hints.chances,
      onMove: (move: Move) => void this.#sender.send(move, scene.view.moveCount),
    };
    const hasCentreButton = scene.waitingFor !== undefined && this.#showButton !== 'panel';
    const allNotices = html`<slot name="notice"></slot>${notices}${
      explainsStop ? nothing : drawConnectionNotice(snapshot, this.#sender, words)
    }`;
    return html`
      ${drawToolbar(screen, this.#tools(moment), this.#countdown.seconds)}
      ${drawBoard(screen, hasCentreButton ? drawAction(this.#show(words), screen.isLocked) : undefined)}
      ${drawPanel(screen, this.#panel(screen, moment), allNotices)}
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

  #update({ snapshot, scene, words, news, pace, clockOffset }: Moment): void {
    const { view, moves, waitingFor, showsOutcome } = scene;
    const previous = this.#previous ?? scene;
    this.#previous = scene;
    if (view.viewer !== previous.view.viewer || !this.#mayResign(snapshot)) this.#isAskingToResign = false;
    if (waitingFor === undefined || waitingFor !== previous.waitingFor) this.#showButton = undefined;

    const position = `${scene.events.length} ${view.viewer} ${moves.length}`;
    const offer = `${position} ${waitingFor} ${showsOutcome} ${this.#isAskingToResign}`;
    // Enter was last pressed to go on, or in another round. Pressed again, it must not make a move.
    const isFreshStart =
      previous.showsOutcome || previous.waitingFor !== undefined || previous.round !== scene.round;
    this.#focus.update(offer, !(isFreshStart && moves.length > 0));
    this.#guard.update(offer, pace);
    this.#hints.update(position);
    this.#sender.use(this.#feed.paced);
    this.#countdown.update(snapshot, clockOffset);
    this.#announcer.update(news, scene, words, this.#hints.describe(words));
  }

  #panel(screen: Screen, { snapshot, actions }: Moment): Panel {
    const { scene, words } = screen;
    const { labels } = words;
    const feed = this.#feed;
    const news = words.events(scene.news);
    const isOut = scene.places.some(({ player }) => player.seat === scene.you && player.eliminated);
    const maySkip = isOut && scene.view.winner === null && snapshot.status === 'open' && feed.canSkip;
    const skip = maySkip && drawAction({ label: labels.skip, run: () => feed.skipToResult() }, false);

    if (this.#isAskingToResign) return this.#resignQuestion(screen);
    if (scene.showsOutcome) {
      const next: Action = { label: labels.nextRound, rank: 'main', run: () => feed.paced?.next() };
      return {
        prompt: words.events(scene.news.slice(0, 1)),
        news: words.events(scene.news.slice(1)),
        actions: scene.round < scene.view.round ? [next] : [],
        choices: skip || drawChoices(screen),
      };
    }
    if (scene.winner) {
      const choices = html`<slot name="result" @slotchange=${() => this.#focus.wake()}></slot>`;
      return {
        prompt: words.events(scene.news.slice(-1)),
        news: words.events(scene.news.slice(0, -1)),
        actions,
        choices,
      };
    }
    if (scene.waitingFor !== undefined) {
      const show = this.#showButton === 'panel' ? [this.#show(words)] : [];
      return { prompt: `${words.prompt()} ${labels.lookAway}`, news, actions: show };
    }
    return {
      prompt: words.prompt(),
      news: this.#hints.describe(words) || news,
      actions: snapshot.status === 'open' ? [] : actions,
      choices: skip || drawChoices(screen),
    };
  }

  #resignQuestion({ words: { labels } }: Screen): Panel {
    const cancel = (): void => this.#askToResign(false);
    const confirm = (): void => {
      cancel();
      void this.#sender.resign();
    };
    const actions: Action[] = [
      { label: labels.cancelResign, rank: 'main', run: cancel },
      { label: labels.confirmResign, run: confirm },
    ];
    return { prompt: labels.askResign, news: '', actions };
  }

  #tools({ snapshot, scene, words: { labels }, analyse }: Moment): Tool[] {
    const isSeated = scene.view.viewer !== 'spectator' && scene.view.winner === null;
    const isIn =
      isSeated && scene.places.some(({ player }) => player.seat === scene.view.viewer && !player.eliminated);
    const tools: Tool[] = [];
    if (analyse && isIn) {
      const run = (): void => void this.#hints.toggle(analyse, scene);
      tools.push({
        icon: 'bulb',
        label: labels.hint,
        run,
        isOff: scene.moves.length === 0,
        isPressed: this.#hints.isOn,
      });
    }
    if (this.#feed.isShared && isSeated) {
      tools.push({ icon: 'closedEye', label: labels.hide, run: () => this.#feed.source?.hide?.() });
    }
    if (this.#mayResign(snapshot)) {
      const run = (): void => {
        this.#askToResign(true);
        this.#focus.rest();
      };
      tools.push({ icon: 'flag', label: labels.resign, run, isOff: this.#sender.pending !== undefined });
    }
    return tools;
  }

  #show({ labels }: Words): Action {
    return { label: labels.show, rank: 'prominent', run: () => this.#feed.source?.show?.() };
  }

  #mayResign({ view, status }: Snapshot): boolean {
    const isIn = view.players.some(({ seat, eliminated }) => seat === view.viewer && !eliminated);
    return Boolean(this.#feed.source?.resign) && isIn && view.winner === null && status === 'open';
  }

  #askToResign(isAsking: boolean): void {
    this.#isAskingToResign = isAsking;
    this.#host.requestUpdate();
  }
}
