import type { Clock } from '../connection/clock.js';
import { cautiousMove } from './cautious-move.js';
import type { Game } from './game.js';
import { PendingMove, type Submit } from './pending-move.js';

/** Makes the cautious move when the game's deadline passes. */
export class TurnClock {
  readonly #game: Game;
  readonly #clock: Clock;
  readonly #submit: Submit;
  #pending: PendingMove | undefined;
  #ranOut = false;

  constructor(game: Game, clock: Clock, submit: Submit) {
    this.#game = game;
    this.#clock = clock;
    this.#submit = submit;
  }

  /** True from the deadline until a move is stored. */
  get isOverdue(): boolean {
    return this.#ranOut;
  }

  /** Follows the game's deadline. One already past fires at once, ahead of any later send. */
  restart(): void {
    this.stop();
    const { deadline } = this.#game;
    if (deadline === null) return;
    const pending = new PendingMove(this.#clock, this.#submit);
    const runOut = (): void => {
      this.#ranOut = true;
      void pending.deliver(cautiousMove(this.#game.state));
    };
    this.#pending = pending;
    const left = deadline - this.#clock.now();
    if (left > 0) pending.wait(left, runOut);
    else runOut();
  }

  stop(): void {
    this.#pending?.cancel();
    this.#ranOut = false;
  }
}
