import type { Move, Seat, View } from '@gringo/core';
import { type Risks, withEvidence, withNewCard, withoutTopDay } from '../odds.js';
import { sum } from '../random.js';
import type { Reading } from './reading.js';
import { chanceOfAct, chanceOfDaring, type Spot } from './style.js';

/** What the players note as a playout goes on. That is much quicker than making a view for each of their moves. */
export interface Notes {
  readonly readings: readonly Reading[];
  standingBid: number;
  /** The highest bidder, who in the end is the traveller. */
  bidder: Seat | undefined;
  /** The seats that may still bid in this round. */
  contenders: readonly Seat[];
  /** How many cards the traveller has turned over. */
  revealed: number;
  readonly stackSizes: number[];
  /** By seat, the Days on top of their stack. It is secret, so only a seat's own choices may use its entry. */
  readonly ownDays: number[];
  /** By seat, how their stack looks to the other players. */
  readonly table: Risks[];
}

export function startNotes(view: View, readings: readonly Reading[], ownDays: readonly number[]): Notes {
  return {
    readings,
    standingBid: view.bid?.amount ?? 0,
    bidder: view.bid?.seat,
    contenders: view.players
      .filter(({ passed, eliminated }) => !passed && !eliminated)
      .map(({ seat }) => seat),
    revealed: view.expedition?.outcome === 'underway' ? view.expedition.reveals.length : 0,
    stackSizes: view.players.map((player) => player.stack.length),
    ownDays: [...ownDays],
    table: readings.map((reading) => reading.risks),
  };
}

export function noteMove(notes: Notes, move: Move): void {
  const { seat } = move;
  const { table, stackSizes, ownDays } = notes;
  const { style, trapRate } = notes.readings[seat] as Reading;
  if (move.type === 'place') {
    stackSizes[seat] = (stackSizes[seat] as number) + 1;
    ownDays[seat] = move.face === 'day' ? (ownDays[seat] as number) + 1 : 0;
    table[seat] = withNewCard(table[seat] as Risks, trapRate);
  } else if (move.type === 'reveal') {
    notes.revealed += 1;
    table[move.target] = withoutTopDay(table[move.target] as Risks);
  } else if (move.type !== 'discard') {
    const act = { type: move.type, amount: move.type === 'bid' ? move.amount : 0 };
    const ifTrap = chanceOfAct(style, spotWith(notes, seat, 0, true, false), act, false);
    const ifDays = chanceOfAct(
      style,
      spotWith(notes, seat, stackSizes[seat] as number, true, false),
      act,
      false,
    );
    table[seat] = withEvidence(table[seat] as Risks, ifTrap / ifDays);
    if (move.type === 'bid') {
      notes.standingBid = move.amount;
      notes.bidder = seat;
    } else notes.contenders = notes.contenders.filter((other) => other !== seat);
  }
}

/** What the player who has these legal moves knows. */
export function spotOf(notes: Notes, moves: readonly Move[]): Spot {
  const { seat } = moves[0] as Move;
  const holdsDay = moves.some((move) => move.type === 'place' && move.face === 'day');
  const holdsNight = moves.some((move) => move.type === 'place' && move.face === 'night');
  return spotWith(notes, seat, notes.ownDays[seat] as number, holdsDay, holdsNight);
}

/** The chance that nobody raises this bid, going by how the others' stacks look and by their average styles. */
export function chanceOfStanding(notes: Notes, bidder: Seat, amount: number): number {
  let chance = 1;
  for (const seat of notes.contenders) {
    if (seat === bidder) continue;
    const { style } = notes.readings[seat] as Reading;
    const raises = (ownDays: number): number =>
      chanceOfDaring(style, spotWith(notes, seat, ownDays, true, false), amount + 1);
    const trap = sum(notes.table[seat] as Risks);
    chance *= 1 - trap * raises(0) - (1 - trap) * raises(notes.stackSizes[seat] as number);
  }
  return chance;
}

function spotWith(notes: Notes, seat: Seat, ownDays: number, holdsDay: boolean, holdsNight: boolean): Spot {
  return {
    standingBid: notes.standingBid,
    tableCards: sum(notes.stackSizes),
    ownCards: notes.stackSizes[seat] as number,
    ownDays,
    holdsDay,
    holdsNight,
    rivalNearWin: (notes.readings[seat] as Reading).rivalNearWin,
  };
}
