import {
  applyMove,
  type GameState,
  GringoError,
  imagineState,
  legalMoves,
  type Move,
  type Seat,
  type View,
} from '@gringo/core';
import { daysOnTop, selfIn } from '../choices.js';
import { type Risks, withEvidence, withNewCard, withoutTopDay } from '../odds.js';
import { drawKey, type Random, randomFromKey, sum } from '../random.js';
import { ownMove, rivalMove } from './imagined-players.js';
import type { Reading } from './reading.js';
import { chanceOfAct, type Spot, type Style } from './style.js';
import { winChanceOf } from './win-chance.js';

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

/** What the players note as a playout goes on. That is much quicker than making a view for each of their moves. */
interface Notes {
  standingBid: number;
  /** The highest bidder, who in the end is the traveller. */
  bidder: Seat | undefined;
  revealed: number;
  readonly stackSizes: number[];
  /** Secret: only a seat's own choices may use its entry. */
  readonly ownDays: number[];
  /** How each stack looks to the other players. */
  readonly table: Risks[];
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
export function playOut(world: World, first: Move): number {
  const { view, readings, styles } = world;
  const random = randomFromKey(world.luck);
  const notes: Notes = {
    standingBid: view.bid?.amount ?? 0,
    bidder: view.bid?.seat,
    revealed: view.expedition?.outcome === 'underway' ? view.expedition.reveals.length : 0,
    stackSizes: view.players.map((player) => player.stack.length),
    ownDays: [...world.ownDays],
    table: readings.map((reading) => reading.risks),
  };

  const playOn = (state: GameState, move: Move): number => {
    const result = applyMove(state, move);
    if (!result.ok) throw new GringoError(result.error.code, result.error.message);
    const last = result.events[result.events.length - 1]?.type;
    if (last === 'roundStarted' || last === 'gameWon') return winChanceOf(result.state, first.seat, readings);
    note(notes, move, readings[move.seat] as Reading);

    const moves = legalMoves(result.state);
    const next = moves[0] as Move;
    const isOwn = next.seat === first.seat;
    if (next.type === 'discard' && isOwn && notes.bidder === first.seat) {
      return Math.max(...moves.map((choice) => playOn(result.state, choice)));
    }
    if (next.type === 'discard' || moves.length === 1) return playOn(result.state, next);
    const spot = spotOf(notes, next.seat, moves);
    const chosen = isOwn
      ? ownMove(moves, spot, notes.table, notes.standingBid - notes.revealed, random)
      : rivalMove(moves, spot, notes.table, styles[next.seat] as Style, random);
    return playOn(result.state, chosen);
  };
  return playOn(world.state, first);
}

function note(notes: Notes, move: Move, { style, trapRate }: Reading): void {
  const { seat } = move;
  const { table, stackSizes, ownDays } = notes;
  if (move.type === 'place') {
    stackSizes[seat] = (stackSizes[seat] as number) + 1;
    ownDays[seat] = move.face === 'day' ? (ownDays[seat] as number) + 1 : 0;
    table[seat] = withNewCard(table[seat] as Risks, trapRate);
  } else if (move.type === 'reveal') {
    notes.revealed += 1;
    table[move.target] = withoutTopDay(table[move.target] as Risks);
  } else if (move.type !== 'discard') {
    const act = { type: move.type, amount: move.type === 'bid' ? move.amount : 0 };
    const chanceWith = (days: number): number =>
      chanceOfAct(style, spotOf(notes, seat, [], days), act, false);
    table[seat] = withEvidence(table[seat] as Risks, chanceWith(0) / chanceWith(stackSizes[seat] as number));
    if (move.type === 'bid') {
      notes.standingBid = move.amount;
      notes.bidder = seat;
    }
  }
}

function spotOf(
  notes: Notes,
  seat: Seat,
  moves: readonly Move[],
  ownDays = notes.ownDays[seat] as number,
): Spot {
  return {
    standingBid: notes.standingBid,
    tableCards: sum(notes.stackSizes),
    ownCards: notes.stackSizes[seat] as number,
    ownDays,
    holdsDay: moves.length === 0 || moves.some((move) => move.type === 'place' && move.face === 'day'),
    holdsNight: moves.some((move) => move.type === 'place' && move.face === 'night'),
  };
}
