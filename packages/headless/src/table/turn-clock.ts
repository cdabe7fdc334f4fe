import { type Move, viewFor } from '@gringo/core';
import { announcedMove, cautiousMove } from './cautious-move.js';
import type { Mark } from './change.js';
import { forcedMove } from './choices.js';
import type { Game } from './game.js';
import { PendingMove, type Submit } from './pending-move.js';
import type { Settings } from './settings.js';

/** Moves for a seat when its deadline passes, or at once if `autoPlay` is on and the move holds no choice. */
export class TurnClock {
  readonly #game: Game;
  readonly #settings: Settings;
  readonly #submit: Submit;
  #pending: PendingMove | undefined;
  #isMoving = false;

  constructor(game: Game, settings: Settings, submit: Submit) {
    this.#game = game;
    this.#settings = settings;
    this.#submit = submit;
  }

  /** True from when the clock has sent its move until some move is stored. */
  get isMoving(): boolean {
    return this.#isMoving;
  }

  /** Whether the clock would move at once if it were started now. */
  get isDue(): boolean {
    return this.#autoMove() !== undefined || this.#timeLeft() <= 0;
  }

  /** Starts on the turn as it now stands. A move that is already due is queued ahead of any later send. */
  restart(): void {
    this.stop();
    const move = this.#autoMove();
    if (!move && this.#game.deadline === null) return;
    this.#pending = new PendingMove(this.#settings.clock, this.#submit);
    const left = this.#timeLeft();
    if (move) this.#make(move);
    else if (left > 0) this.#pending.wait(left, () => this.#runOut());
    else this.#runOut();
  }

  /** Timers stand still while a machine sleeps, so a deadline can pass before its timer fires. */
  checkDeadline(): void {
    if (this.#pending && this.#timeLeft() <= 0) this.#runOut();
  }

  stop(): void {
    this.#pending?.cancel();
    this.#pending = undefined;
    this.#isMoving = false;
  }

  #autoMove(): Move | undefined {
    return this.#settings.autoPlay ? forcedMove(this.#game.state) : undefined;
  }

  #timeLeft(): number {
    return (this.#game.deadline ?? Number.POSITIVE_INFINITY) - this.#settings.clock.now();
  }

  #runOut(): void {
    const { state } = this.#game;
    const { announce } = this.#settings;
    // When several seats have all let a blind pick lapse, none of them is to blame.
    const isBlamed = announce && viewFor(state, 'spectator').toAct.length === 1;
    this.#make(announce ? announcedMove(state) : cautiousMove(state), isBlamed ? 'timeRanOut' : undefined);
  }

  #make(move: Move, mark?: Mark): void {
    if (this.#isMoving) return;
    this.#isMoving = true;
    void this.#pending?.submit(move, mark);
  }
}
