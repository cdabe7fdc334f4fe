import type { Seat } from '@gringo/core';
import type { Scene } from '../scene.js';

/** Tells when the turn of someone at this screen comes. Their own moves in a row, as on an expedition, are one turn. */
export class Turns {
  #last: { readonly seat: Seat; readonly round: number; readonly moveCount: number } | undefined;

  forget(): void {
    this.#last = undefined;
  }

  /** The seat whose turn has just come on screen, if any. */
  take({ view, moves, waitingFor }: Scene): Seat | undefined {
    const { round, moveCount, toAct } = view;
    const last = this.#last;
    const seat = waitingFor ?? moves[0]?.seat;
    if (seat === undefined) {
      if (last && !toAct.includes(last.seat)) this.forget();
      return undefined;
    }
    this.#last = { seat, round, moveCount };
    // With no pauses, the others' moves may all have come between two drawings.
    const goesOn = last?.seat === seat && last.round === round && moveCount <= last.moveCount + 1;
    return goesOn ? undefined : seat;
  }
}
