import type { Face, GameEvent, Seat } from '@gringo/core';

/** One thing that a player did, with the public facts that they did it in. */
export interface Act {
  readonly type: 'place' | 'bid' | 'pass';
  /** The bid to beat: 0 before the auction. */
  readonly standingBid: number;
  /** Their own bid, if they made one. */
  readonly amount: number;
  readonly ownCards: number;
  readonly tableCards: number;
}

/** What everyone saw of one player in one round. */
export interface Conduct {
  readonly acts: Act[];
  placed: number;
  /** Their cards that were turned over, top first. */
  readonly shown: Face[];
  lostCard: boolean;
}

export interface Round {
  readonly conduct: readonly Conduct[];
  /** The event that began the next round. The last round has none. */
  end?: GameEvent;
}

/** Sorts the public part of a game's events by round and by seat. */
export function readRounds(events: readonly GameEvent[], seatCount: number): Round[] {
  const newRound = (): Round => ({
    conduct: Array.from({ length: seatCount }, () => ({ acts: [], placed: 0, shown: [], lostCard: false })),
  });
  let round = newRound();
  const rounds = [round];
  let standingBid = 0;
  let tableCards = 0;
  const of = (seat: Seat): Conduct => round.conduct[seat] as Conduct;
  const note = (type: Act['type'], seat: Seat, amount = 0): void => {
    of(seat).acts.push({ type, standingBid, amount, ownCards: of(seat).placed, tableCards });
  };

  for (const event of events) {
    switch (event.type) {
      case 'cardPlaced':
        note('place', event.seat);
        of(event.seat).placed += 1;
        tableCards += 1;
        break;
      case 'bidMade':
        note('bid', event.seat, event.amount);
        standingBid = event.amount;
        break;
      case 'passed':
        note('pass', event.seat);
        break;
      case 'cardRevealed':
        of(event.owner).shown.push(event.face);
        break;
      case 'cardLost':
        of(event.seat).lostCard = true;
        break;
      case 'roundStarted':
        round.end = event;
        round = newRound();
        rounds.push(round);
        standingBid = 0;
        tableCards = 0;
        break;
    }
  }
  return rounds;
}

export function hasBid(conduct: Conduct): boolean {
  return conduct.acts.some((act) => act.type === 'bid');
}
