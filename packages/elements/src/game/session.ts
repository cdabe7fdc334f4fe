import type { GameRecord } from '@gringo/core';
import { copyRecord } from '@gringo/core/internal';
import type { ReactiveController, ReactiveElement } from 'lit';
import { noteAt } from '../base/notes.js';
import { type Lesson, scriptOf } from '../lesson/lesson.js';
import {
  chooseDeal,
  type Deal,
  firstDeal,
  isPlaceOf,
  lessonDeal,
  rematchDeal,
  restartDeal,
  withStored,
} from './deal.js';
import { gameIn, type Mode, type ModeEvent, nextMode } from './mode.js';
import { type LocalGame, openTable } from './open-table.js';
import { type Attributes, type Settings, seatingOf, settingsOf } from './options.js';
import { claimGame } from './other-tabs.js';
import { continues, isSame } from './records.js';
import { type Request, requestOf } from './request.js';
import { meaningOf } from './restore.js';
import { StoredGame, seatsOf, type Write } from './stored-game.js';

interface Hooks {
  readonly isPaced: () => boolean;
  readonly getLesson: () => Lesson | undefined;
  /** Called before the table starts. */
  readonly onStart: (game: LocalGame) => void;
  readonly onSave: (saved: { readonly record: GameRecord; readonly notKept?: true }) => void;
  readonly onError: (error: Error) => void;
}

/** Keeps a table running for the element's attributes, for as long as the element is on the page. */
export class Session implements ReactiveController {
  mode: Mode = { name: 'empty' };
  stored: StoredGame | undefined;
  readonly #host: ReactiveElement & Attributes;
  readonly #hooks: Hooks;
  #request: Request | undefined;
  #settings: Settings = { players: 0 };
  /** The game that a person has chosen to leave, until its successor is stored. */
  #replaces: GameRecord | undefined;
  /** The last record that the page was given. It may pass that back before the table has moved on to it. */
  #given: GameRecord | undefined;
  #release: (() => void) | undefined;

  constructor(host: ReactiveElement & Attributes, hooks: Hooks) {
    this.#host = host;
    this.#hooks = hooks;
    host.addController(this);
  }

  /** Opens a table if there is none, or if the attributes now describe another game. */
  update(): void {
    if (!this.#host.isConnected) return;
    const before = this.#request;
    const request = requestOf(this.#host, this.#hooks.getLesson());
    const isNewKey = request.key !== before?.key;
    const isSameSetUp = !isNewKey && request.setUp === before?.setUp;
    this.#request = request;
    if (isNewKey) this.stored = request.key === undefined ? undefined : new StoredGame(request.key);
    if (!isSameSetUp || request.restore !== before?.restore)
      this.#try(() => this.#follow(isSameSetUp, isNewKey));
    if (this.mode.name === 'putAway') this.resume();
    gameIn(this.mode)?.guide?.advance();
  }

  rematch(): void {
    this.#replace(({ deal, table }) => rematchDeal(deal, table.save(), this.#settings));
  }

  restart(): void {
    const lesson = this.#hooks.getLesson();
    this.#replace(({ deal }) =>
      lesson ? lessonDeal(scriptOf(lesson), this.#settings) : restartDeal(deal, this.#settings),
    );
  }

  /** Goes on with the game as it was last stored, by this element or by another tab. */
  resume(hasCaughtUp = false): void {
    const game = gameIn(this.mode);
    if (!game) return;
    const write = this.#writeOf(game.deal, game.table.save());
    const kept = this.stored?.list().find(write.isPlace);
    const isAhead = !kept || (!this.stored?.isKept && this.stored?.allows(write));
    const deal = isAhead
      ? { ...game.deal, record: write.record }
      : withStored(game.deal, kept, this.#settings);
    if (!isAhead) this.#replaces = undefined;
    this.#try(() => this.#open(deal, hasCaughtUp));
  }

  /** A framework that moves an element removes it first, so this waits to see whether it comes back. */
  hostDisconnected(): void {
    queueMicrotask(() => this.#host.isConnected || this.#dispatch({ type: 'removed' }));
  }

  #follow(isSameSetUp: boolean, isNewKey: boolean): void {
    const previous = this.#settings.restore;
    const lesson = this.#hooks.getLesson();
    const settings = settingsOf(this.#host);
    const { restore } = settings;
    const game = gameIn(this.mode);
    this.#settings = settings;
    if (
      isSameSetUp &&
      game &&
      restore &&
      isSame(seatsOf(seatingOf(settings, restore)), seatsOf(game.deal.seating))
    ) {
      const played = this.#given ?? game.table.save();
      const meaning = meaningOf({ restore, previous, deal: game.deal, played });
      if (meaning === 'undo') this.#replace(() => firstDeal(settings));
      if (meaning !== 'another game') return;
    }
    this.#replaces = undefined;
    this.#open(
      lesson
        ? lessonDeal(scriptOf(lesson), settings)
        : chooseDeal(settings, this.stored?.list() ?? [], isNewKey),
    );
  }

  /** Opens a game that a person has chosen in place of this one, unless this one has gone on in another tab. */
  #replace(dealAfter: (game: LocalGame) => Deal): void {
    const game = gameIn(this.mode);
    if (!game || this.#catchUp(game, game.table.save())) return;
    this.#try(() => {
      const deal = dealAfter(game);
      this.#replaces ??= game.table.save();
      this.#open(deal, false, (record) => this.#store({ ...game.deal, seating: deal.seating }, record));
    });
  }

  /** Opens the stored game if this record may not replace it, and says whether it did. */
  #catchUp({ deal }: LocalGame, record: GameRecord): boolean {
    const isBehind = this.stored?.allows(this.#writeOf(deal, record)) === false;
    if (isBehind) this.resume(true);
    return isBehind;
  }

  #open(deal: Deal, hasCaughtUp = false, beforeStart?: (record: GameRecord) => void): void {
    const hasNote = (moveCount: number): boolean =>
      Boolean(noteAt(this.#hooks.getLesson()?.notes, moveCount));
    const game: LocalGame = openTable(
      deal,
      this.#withCallbacks(() => game),
      hasNote,
    );
    this.#given = undefined;
    this.#dispatch({ type: 'opened', game, hasCaughtUp });
    beforeStart?.(game.table.save());
    this.#hooks.onStart(game);
    if (!this.#host.isConnected) this.hostDisconnected();
    else game.table.start();
    game.guide?.advance();
  }

  /** Each callback is looked up when it is called, since the page may have passed newer options by then. */
  #withCallbacks(getGame: () => LocalGame): Settings {
    const host = this.#host;
    return {
      // A bot waits for a timer, so that the page can draw between moves. The pauses are the feed's.
      botDelay: () => (this.#hooks.isPaced() ? 1 : 0),
      ...this.#settings,
      onMove: (report) => host.options?.onMove?.(report),
      onResign: (report) => host.options?.onResign?.(report),
      onError: (error) => (host.options?.onError ?? console.error)(error),
      persist: this.#hooks.getLesson() ? undefined : (record) => this.#persist(getGame(), record),
    };
  }

  async #persist(game: LocalGame, record: GameRecord): Promise<void> {
    const mayStore = (): boolean => this.#running === game && !this.#catchUp(game, record);
    if (!mayStore()) return;
    this.#given = record;
    await this.#host.options?.persist?.(copyRecord(record));
    if (!mayStore()) return;
    // A turn clock gives a game a deadline as it opens, and that alone is not worth a write.
    if (!continues(game.deal.record, record)) this.#store(game.deal, record);
    if (game.deal.seating[record.moves.at(-1)?.seat ?? -1] === null) this.#dispatch({ type: 'personMoved' });
    this.#hooks.onSave({
      record: copyRecord(record),
      ...(this.stored?.isKept === false && { notKept: true }),
    });
  }

  #store(deal: Deal, record: GameRecord): void {
    this.stored?.write(this.#writeOf(deal, record));
    if (this.stored?.isKept) this.#replaces = undefined;
  }

  #writeOf(deal: Deal, record: GameRecord): Write {
    const isPlace: Write['isPlace'] = (kept) => isPlaceOf(record, deal, this.#settings, kept);
    return { record, seating: deal.seating, isPlace, replaces: this.#replaces };
  }

  get #running(): LocalGame | undefined {
    return this.mode.name === 'playing' ? this.mode.game : undefined;
  }

  #try(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#dispatch({ type: 'refused', error: error as Error });
      this.#hooks.onError(error as Error);
    }
  }

  /** A table runs, and has the stored game from other tabs, for as long as it is the one that is played. */
  #dispatch(event: ModeEvent): void {
    const before = this.#running;
    this.mode = nextMode(this.mode, event);
    this.#host.requestUpdate();
    const game = this.#running;
    if (game === before) return;
    before?.table.close();
    this.#release?.();
    this.#release =
      game &&
      this.stored &&
      claimGame(this.stored.key, {
        onOpenedElsewhere: () => this.#dispatch({ type: 'openedElsewhere' }),
        onReturn: () => this.#catchUp(game, game.table.save()),
      });
  }
}
