import { cautiousMove } from './cautious.js';
import type { Clock } from './clock.js';
import { Errand, type Submit } from './errand.js';
import type { Game } from './game.js';

/** Makes the cautious move when the game's deadline passes. */
export class TurnClock {
  readonly #game: Game;
  readonly #clock: Clock;
  readonly #submit: Submit;
  #errand: Errand | undefined;
  #ranOut = false;

  constructor(game: Game, clock: Clock, submit: Submit) {
    this.#game = game;
    this.#clock = clock;
    this.#submit = submit;
  }

  /** True from the deadline until a move is stored. */
  get owesMove(): boolean {
    return this.#ranOut;
  }

  /** Follows the game's deadline. One already past fires at once, ahead of any later send. */
  wind(): void {
    this.stop();
    const { deadline } = this.#game;
    if (deadline === null) return;
    const errand = new Errand(this.#clock, this.#submit);
    const runOut = (): void => {
      this.#ranOut = true;
      void errand.deliver(cautiousMove(this.#game.state));
    };
    this.#errand = errand;
    const left = deadline - this.#clock.now();
    if (left > 0) errand.wait(left, runOut);
    else runOut();
  }

  stop(): void {
    this.#errand?.cancel();
    this.#ranOut = false;
  }
}
