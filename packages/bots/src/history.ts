import type { Face, GameEvent, PlayerView, Rules, Seat } from '@gringo/core';
import { cardsOf } from './choices.js';
import { fail } from './options.js';

/** One thing that a player did, with the public facts that they did it in. */
export interface Act {
  readonly type: 'place' | 'bid' | 'pass';
  readonly seat: Seat;
  /** The bid to beat: 0 before the auction. */
  readonly standingBid: number;
  readonly bidder: Seat | undefined;
  /** Their own bid, if they made one. */
  readonly amount: number;
  readonly ownCards: number;
  readonly tableCards: number;
  /** The turn clock made this move, so it says nothing of the player's habits. */
  readonly timedOut: boolean;
}

/** What everyone saw of one player in one round. */
export interface Conduct {
  readonly acts: Act[];
  placed: number;
  /** Their cards that were turned over, top first. */
  readonly shown: Face[];
  /** How they lost a card, if they did: picked unseen by another, or chosen by themselves. */
  lostCard?: 'picked' | 'chosen';
}

export interface Round {
  /** By seat. */
  readonly conduct: readonly Conduct[];
  /** Everyone's acts, in order. */
  readonly acts: Act[];
  /** The cards that the traveller turned over, in order. */
  readonly reveals: { readonly traveller: Seat; readonly owner: Seat; readonly timedOut: boolean }[];
  /** The event that began the next round. The last round has none. */
  end?: GameEvent;
  /** Who earned a Toucan in it. */
  toucanFor?: Seat;
}

/**
 * Sorts the public part of a game's events by round and by seat. A stand-in's moves count as the seat's own,
 * because it chooses them with the seat's cards in view.
 */
export function readRounds(events: readonly GameEvent[], seatCount: number): Round[] {
  const newRound = (): Round => ({
    conduct: Array.from({ length: seatCount }, () => ({ acts: [], placed: 0, shown: [] })),
    acts: [],
    reveals: [],
  });
  let round = newRound();
  const rounds = [round];
  let standingBid = 0;
  let bidder: Seat | undefined;
  let tableCards = 0;
  let timedOut = false;
  const of = (seat: Seat): Conduct =>
    round.conduct[seat] ?? fail(`The events name seat ${seat}, which the view does not have.`);
  const note = (type: Act['type'], seat: Seat, amount = 0): void => {
    const act = { type, seat, standingBid, bidder, amount, ownCards: of(seat).placed, tableCards, timedOut };
    of(seat).acts.push(act);
    round.acts.push(act);
  };

  for (const event of events) {
    switch (event.type) {
      case 'cardPlaced':
        note('place', event.seat);
        of(event.seat).placed += 1;
        tableCards += 1;
        break;
      case 'bidMade':
        // Events that begin in the middle of a round have missed some cards.
        tableCards = Math.max(tableCards, event.amount);
        note('bid', event.seat, event.amount);
        standingBid = event.amount;
        bidder = event.seat;
        break;
      case 'passed':
        note('pass', event.seat);
        break;
      case 'cardRevealed':
        of(event.owner).shown.push(event.face);
        round.reveals.push({ traveller: event.seat, owner: event.owner, timedOut });
        break;
      case 'expeditionSucceeded':
        round.toucanFor = event.seat;
        break;
      case 'cardLost':
        of(event.seat).lostCard = event.picker === event.seat ? 'chosen' : 'picked';
        break;
      case 'roundStarted':
        round.end = event;
        round = newRound();
        rounds.push(round);
        standingBid = 0;
        bidder = undefined;
        tableCards = 0;
        break;
    }
    timedOut = event.type === 'timeRanOut';
  }
  return rounds;
}

export function toucansEarned(seat: Seat, rounds: readonly Round[]): number {
  return rounds.filter(({ toucanFor }) => toucanFor === seat).length;
}

export function cardsLost(seat: Seat, rounds: readonly Round[]): number {
  return rounds.filter(({ conduct }) => conduct[seat]?.lostCard).length;
}

/** How many cards a player owned when the events began. With a start position that is less than a set. */
export function cardsAtStart(player: PlayerView, rounds: readonly Round[], rules: Rules): number {
  const set = rules.days + rules.nights;
  // A resigned player's hand has left the view, and cannot be counted.
  if (player.resigned) return set;
  return Math.min(set, cardsOf(player) + cardsLost(player.seat, rounds));
}
