import {
  applyMove,
  type GameState,
  GringoError,
  imagineState,
  legalMoves,
  type Move,
  type View,
  viewFor,
} from '@gringo/core';
import { daysOnTop, selfIn } from '../choices.js';
import { drawKey, type Random, randomFromKey } from '../random.js';
import { ownMove, rivalMove } from './imagined-players.js';
import { noteMove, spotOf, startNotes } from './notes.js';
import type { Reading } from './reading.js';
import type { Style } from './style.js';
import { winChanceIn } from './win-chance.js';

/** One way that the game could really stand. Every candidate move is tried in the same worlds, with the same luck. */
export interface World {
  readonly view: View;
  readonly readings: readonly Reading[];
  readonly state: GameState;
  /** By seat. */
  readonly styles: readonly Style[];
  /** By seat, how many Days lie on top of their stack. */
  readonly ownDays: readonly number[];
  readonly luck: number;
}

export function imagineWorld(view: View, readings: readonly Reading[], random: Random): World {
  const players = readings.map((reading) => reading.imagine(random));
  const self = selfIn(view);
  const own = { stack: self.stack.map((card) => card.face ?? 'day'), nightsInHand: view.hand?.night ?? 0 };
  const guesses = players.map((player, seat) => (seat === self.seat ? own : player));
  const luck = drawKey(random);
  return {
    view,
    readings,
    state: imagineState(view, guesses, luck),
    styles: players.map((player) => player.style),
    ownDays: guesses.map((guess) => daysOnTop(guess.stack)),
    luck,
  };
}

/**
 * Plays a move and the rest of its round, and gives the mover's chance to win afterwards. Each imagined player
 * chooses by their own cards and the public facts, so nobody profits from cards that they could not see.
 */
export function playOut({ view, readings, state, styles, ownDays, luck }: World, first: Move): number {
  const random = randomFromKey(luck);
  const notes = startNotes(view, readings, ownDays);

  const playOn = (before: GameState, move: Move): number => {
    const result = applyMove(before, move);
    if (!result.ok) throw new GringoError(result.error.code, result.error.message);
    const last = result.events[result.events.length - 1]?.type;
    if (last === 'roundStarted' || last === 'gameWon')
      return winChanceIn(viewFor(result.state, first.seat), readings);
    noteMove(notes, move);

    const moves = legalMoves(result.state);
    const next = moves[0] as Move;
    const isOwn = next.seat === first.seat;
    const choosesOwnCard = next.type === 'discard' && isOwn && notes.bidder === first.seat;
    if (choosesOwnCard) return Math.max(...moves.map((choice) => playOn(result.state, choice)));
    if (next.type === 'discard' || moves.length === 1) return playOn(result.state, next);
    const chosen = isOwn
      ? ownMove(moves, notes, view, random)
      : rivalMove(moves, spotOf(notes, moves), notes.table, styles[next.seat] as Style, random);
    return playOn(result.state, chosen);
  };
  return playOn(state, first);
}
