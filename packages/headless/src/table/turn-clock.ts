import { type GameState, type Move, viewFor } from '@gringo/core';
import { forcedMove, type Mark } from '@gringo/core/internal';
import { lapsedMove } from './cautious-move.js';
import type { Game } from './game.js';
import { PendingMove, RETRY_PAUSE, type Submit } from './pending-move.js';
import { turnAfter } from './plan.js';
import type { Settings } from './settings.js';

/**
 * `off` is before the table starts and after it closes. `moving` lasts from when the clock sends its move until some
 * move is stored. `excused` is a turn in which the store failed: it cannot run out, and will start again.
 */
type Mode =
  | { readonly name: 'off' | 'idle' }
  | { readonly name: 'counting' | 'moving' | 'excused'; readonly pending: PendingMove };

/** Keeps the deadline. It moves for a seat when that passes, or at once if `autoPlay` is on and there is no choice. */
export class TurnClock {
  readonly #game: Game;
  readonly #settings: Settings;
  readonly #submit: Submit;
  readonly #renew: (isWanted: () => boolean) => void;
  #mode: Mode = { name: 'off' };
  /** The deadline that has been stored for the change about to be shown. */
  #promised: number | null = null;

  constructor(game: Game, settings: Settings, submit: Submit, renew: (isWanted: () => boolean) => void) {
    this.#game = game;
    this.#settings = settings;
    this.#submit = submit;
    this.#renew = renew;
  }

  get isMoving(): boolean {
    return this.#mode.name === 'moving';
  }

  /** Whether the clock would move at once if it were restarted now. */
  get isDue(): boolean {
    return this.#autoMove() !== undefined || this.#timeLeft() <= 0;
  }

  /** Turns the clock on, and says whether that gave the turn a deadline. */
  begin(): boolean {
    this.#enter({ name: 'idle' });
    const { deadline, state } = this.#game;
    this.#game.deadline = this.deadlineAfter(state, state);
    return this.#game.deadline !== deadline;
  }

  deadlineAfter(before: GameState, after: GameState): number | null {
    const { turnTimeout, clock } = this.#settings;
    if (turnTimeout === undefined) return null;
    const { deadline } = this.#game;
    const turn = turnAfter(before, after);
    if (turn === 'same' && deadline !== null && this.#mode.name !== 'excused') return deadline;
    return turn === 'none' || this.#mode.name === 'off' ? null : clock.now() + turnTimeout;
  }

  promise(deadline: number | null): void {
    this.#promised = deadline;
  }

  /** Sets the deadline after a change, and waits for `restart`. */
  endTurn(before: GameState): void {
    // The table may have started during the write, or a slow write may have used up the next player's whole turn.
    const isUsable = this.#promised !== null && this.#promised > this.#settings.clock.now();
    this.#game.deadline = isUsable ? this.#promised : this.deadlineAfter(before, this.#game.state);
    this.#promised = null;
    if (this.#mode.name !== 'off') this.#enter({ name: 'idle' });
  }

  /** Starts on the turn as it now stands. A move that is already due is queued ahead of any later send. */
  restart(): void {
    const move = this.#autoMove();
    const left = this.#timeLeft();
    if (move) this.#make(move);
    else if (left <= 0) this.#runOut();
    else if (this.#game.deadline !== null) this.#enterPending('counting').wait(left, () => this.#runOut());
  }

  /** Timers stand still while a machine sleeps, so a deadline can pass before its timer fires. */
  checkDeadline(): void {
    if (this.#mode.name === 'counting' && this.#timeLeft() <= 0) this.#runOut();
  }

  /** Call this when a write has failed. Nobody can tell whether the player tried to move, so they keep their turn. */
  excuse(): void {
    if (this.#mode.name === 'off' || this.#game.deadline === null || this.#autoMove()) return;
    const pending = this.#enterPending('excused');
    pending.wait(RETRY_PAUSE, () => this.#renew(() => !pending.isCancelled));
  }

  close(): void {
    this.#enter({ name: 'off' });
  }

  #enter(mode: Mode): void {
    if ('pending' in this.#mode) this.#mode.pending.cancel();
    this.#mode = mode;
  }

  #enterPending(name: 'counting' | 'moving' | 'excused'): PendingMove {
    const pending = new PendingMove(this.#settings.clock, this.#submit);
    this.#enter({ name, pending });
    return pending;
  }

  #autoMove(): Move | undefined {
    return this.#settings.autoPlay ? forcedMove(this.#game.state) : undefined;
  }

  #timeLeft(): number {
    const { deadline } = this.#game;
    return deadline === null ? Number.POSITIVE_INFINITY : deadline - this.#settings.clock.now();
  }

  #runOut(): void {
    const { state } = this.#game;
    // When several seats have all let a blind pick lapse, none of them is to blame.
    const isBlamed = viewFor(state, 'spectator').toAct.length === 1;
    this.#make(lapsedMove(state), isBlamed ? 'timeRanOut' : undefined);
  }

  #make(move: Move, mark?: Mark): void {
    void this.#enterPending('moving').submit(move, mark);
  }
}
