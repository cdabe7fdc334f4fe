import { analyse, type BotLevel, botLevelsOf } from '@gringo/bots';
import type { GameRecord } from '@gringo/core';
import type { Table } from '@gringo/headless';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { noteAt } from '../base/notes.js';
import { localeOf } from '../language/speech.js';
import type { Guide } from '../lesson/guide.js';
import type { Lesson } from '../lesson/lesson.js';
import { tutorialLesson } from '../lesson/tutorial.js';
import type { Action } from '../table/draw/buttons.js';
import { drawAlert } from '../table/draw/notices.js';
import type { Extras } from '../table/play.js';
import { TableBase } from '../table/table-base.js';
import { GAME_LABELS, type GameLabels } from './labels.js';
import { gameIn } from './mode.js';
import type { GameElementOptions } from './options.js';
import { Session } from './session.js';

/**
 * A whole game on this device, against bots or among people who pass it round, with hints and a rematch.
 * Changing an attribute that sets the game up starts another game.
 *
 * @tag gringo-game
 * @fires {CustomEvent<{ record: GameRecord, table: Table }>} gringo-start - A table has been set up, for a new game, a restored one or a rematch. The record holds every secret.
 * @fires {CustomEvent<{ record: GameRecord, notKept?: true }>} gringo-save - The game has changed, and this is its record. `notKept` says that the browser would not store it under `storage-key`.
 * @fires {CustomEvent<null>} gringo-rematch - Rematch was pressed. Cancel it to start the next game yourself.
 * @fires {CustomEvent<Error>} gringo-error - The attributes, options or lesson make no game. The element shows the cause too.
 * @csspart note - A lesson's note.
 * @example
 * ```ts
 * import 'gringo/elements/game';
 *
 * document.body.innerHTML = '<gringo-game players="4" bots="hard"></gringo-game>';
 * ```
 */
export class GringoGameElement extends TableBase {
  /** @internal */
  static override properties: PropertyDeclarations = {
    players: { type: Number },
    people: { type: Number },
    bots: {},
    names: {},
    seed: {},
    penalty: {},
    storageKey: { attribute: 'storage-key' },
    options: { attribute: false },
    lesson: { attribute: false },
    tutorial: { type: Boolean },
  };

  /**
   * The number of seats, from 2 to 7. By default, 4.
   *
   * @attr
   */
  declare players: number | undefined;

  /**
   * How many of the first seats are people's. By default, 1. Several people pass the device round.
   *
   * @attr
   */
  declare people: number | undefined;

  /**
   * The level of the bots in the other seats: `easy`, `normal` (the default) or `hard`.
   *
   * @attr
   */
  declare bots: BotLevel | undefined;

  /**
   * The players' names by seat, with commas between them. A seat without one has its continent's.
   *
   * @attr
   */
  declare names: string | readonly string[] | undefined;

  /**
   * Makes the shuffle and the bots the same each time, for a test or a puzzle.
   *
   * @attr
   */
  declare seed: string | number | undefined;

  /**
   * `gringo` (the default) or `skull`.
   *
   * @attr
   */
  declare penalty: 'gringo' | 'skull' | undefined;

  /**
   * The key in local storage under which the game is kept, so that it survives a reload.
   *
   * @attr storage-key
   */
  declare storageKey: string | undefined;

  /**
   * `createTable`'s options, over the attributes. Other data starts another game. A new object with the same data
   * does not, so a framework may pass one at each render.
   */
  declare options: GameElementOptions | undefined;

  /** A record with notes, to take a learner through in place of a game. It is never stored, and fires no `gringo-save`. */
  declare lesson: Lesson | undefined;

  /**
   * Plays the built-in lesson, which teaches the game in about three minutes.
   *
   * @attr
   */
  declare tutorial: boolean | undefined;

  /** Some or all of the words on the game's own buttons and tags, in place of the built-in ones. */
  declare labels: Partial<GameLabels> | undefined;

  #lesson: Lesson | undefined;
  readonly #session = new Session(this, {
    isPaced: () => this.pauseFactor > 0,
    getLesson: () => this.#lesson,
    onStart: ({ table, connection }) => {
      this.feed.setPace(this.pauseFactor);
      this.feed.follow(connection);
      this.emit('gringo-start', { record: table.save(), table });
    },
    onSave: (detail) => this.emit('gringo-save', detail),
    onError: (error) => {
      this.feed.follow(undefined);
      console.error(error);
      this.emit('gringo-error', error);
    },
  });

  constructor() {
    super();
    this.analyse = (turn) => analyse(turn, { bots: this.table && botLevelsOf(this.table.save()) });
  }

  /** The table that the game runs on, once the element has been drawn. `table.save()` gives its record. */
  get table(): Table | undefined {
    return gameIn(this.#session.mode)?.table;
  }

  /** Starts another game with the same seats. If this one has a winner, they begin. */
  rematch(): void {
    this.#session.rematch();
  }

  /** Takes a lesson back to its `from`, and any other game back to its `restore` or its first move. */
  restart(): void {
    this.#session.restart();
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#lesson =
      this.lesson ??
      (this.tutorial ? tutorialLesson(this.labelsOf(GAME_LABELS), localeOf(this.wishes)) : undefined);
    this.#session.update();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const labels = this.labelsOf(GAME_LABELS);
    const { mode, stored } = this.#session;
    const isElsewhere = mode.name === 'elsewhere';
    const problems = [
      mode.name === 'failed' && mode.error.message,
      isElsewhere && labels.movedAway,
      mode.name === 'playing' && mode.hasCaughtUp && labels.caughtUp,
      stored?.isKept === false && labels.notKept,
      stored?.unreadableAt && labels.unreadable(stored.unreadableAt),
    ];
    const askForRematch = (): void => {
      if (this.emit('gringo-rematch', undefined, { cancelable: true })) this.rematch();
    };
    const guide = gameIn(mode)?.guide;
    const rematch: Action = { label: labels.rematch, rank: 'main', run: askForRematch };
    const playHere: Action = { label: labels.playHere, rank: 'main', run: () => this.#session.resume() };
    const restart: Action = { label: labels.restart, run: () => this.restart() };
    return this.drawPlay({
      notices: html`${problems.map((problem) => (problem ? drawAlert(problem) : nothing))}`,
      actions: isElsewhere ? [playHere] : guide ? [rematch, restart] : [rematch],
      explainsStop: isElsewhere,
      note: guide && this.#noteOf(guide, labels.readOn),
      hidesHint: guide?.isGuiding,
    });
  }

  #noteOf(guide: Guide, label: string): Extras['note'] {
    const { view, behind } = this.feed.shown?.snapshot ?? {};
    const text = view && guide.hasReached(view.moveCount) && noteAt(this.#lesson?.notes, view.moveCount);
    if (!text) return undefined;
    const run = (): void => {
      guide.readOn();
      this.feed.paced?.next();
    };
    const isWaiting = guide.waitsAt === view.moveCount && !behind;
    return { text, next: isWaiting ? { label, rank: 'main', run } : undefined };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'gringo-game': GringoGameElement;
  }
  interface GlobalEventHandlersEventMap {
    'gringo-start': CustomEvent<{ readonly record: GameRecord; readonly table: Table }>;
    'gringo-save': CustomEvent<{ readonly record: GameRecord; readonly notKept?: true }>;
    'gringo-rematch': CustomEvent<null>;
    'gringo-error': CustomEvent<Error>;
  }
}
