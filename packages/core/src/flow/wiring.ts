import type { Board } from '../model/board.js';
import type { RuleBreach } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import type { MoveOf, MoveType } from '../model/move.js';
import type { Seat } from '../model/seat.js';
import { leaveAuction, makeBid, mayBid, mayPass, nobodyCanRaise } from '../rules/auction.js';
import {
  awardToucan,
  bidIsMet,
  mayRevealOther,
  mayRevealOwn,
  metNight,
  ownCardsAreUp,
  startExpedition,
  startPenalty,
  turnCard,
} from '../rules/expedition.js';
import {
  eliminate,
  loseChosenCard,
  losePickedCard,
  mayChoose,
  mayPick,
  noCardsLeft,
  travellerChooses,
} from '../rules/penalty.js';
import { mayOpenAuction, mayPlace, placeCard } from '../rules/placement.js';
import {
  lastRivalResigns,
  mayResign,
  resignedBidWins,
  travellerResigns,
  winByResignation,
} from '../rules/resignation.js';
import { abandonRound, startRound } from '../rules/round.js';
import { enoughToucans, onePlayerLeft, winAsLastPlayer, winByToucans } from '../rules/victory.js';

/** Says why the rules refuse a move, or nothing if they accept it. */
export type Check<Type extends MoveType> = (board: Board, move: MoveOf<Type>) => RuleBreach | undefined;
/** Makes an accepted move on the board, and gives the event that tells of it. */
export type Play<Type extends MoveType> = (board: Board, move: MoveOf<Type>) => GameEvent;
export type Fact = (board: Board) => boolean;
/** Changes the board without a move, and gives the event that tells of it. */
export type Effect = (board: Board) => GameEvent;

const namedChecks = {
  place: { mayPlace },
  bid: { mayOpenAuction, mayBid },
  pass: { mayPass },
  reveal: { mayRevealOwn, mayRevealOther },
  discard: { mayPick, mayChoose },
};

const namedPlays = {
  place: { placeCard },
  bid: { makeBid },
  pass: { leaveAuction },
  reveal: { turnCard },
  discard: { losePickedCard, loseChosenCard },
};

export type CheckName<Type extends MoveType> = keyof (typeof namedChecks)[Type];
export type PlayName<Type extends MoveType> = keyof (typeof namedPlays)[Type];

/** The guards of moves, by the type of move that they are written for. */
export const checks: { [Type in MoveType]: Record<CheckName<Type>, Check<Type>> } = namedChecks;

/** The actions of moves, likewise. */
export const plays: { [Type in MoveType]: Record<PlayName<Type>, Play<Type>> } = namedPlays;

/** Facts about the board, which decide where the game goes by itself. */
export const facts = {
  nobodyCanRaise,
  resignedBidWins,
  ownCardsAreUp,
  metNight,
  travellerChooses,
  bidIsMet,
  noCardsLeft,
  enoughToucans,
  onePlayerLeft,
} satisfies Record<string, Fact>;

/** What happens on the way there. */
export const effects = {
  startExpedition,
  awardToucan,
  startPenalty,
  eliminate,
  startRound,
  winByToucans,
  winAsLastPlayer,
  abandonRound,
  winByResignation,
} satisfies Record<string, Effect>;

/** Facts about a seat that is about to resign, which decide what follows. */
export const resignationFacts = { lastRivalResigns, travellerResigns, mayResign } satisfies Record<
  string,
  (board: Board, seat: Seat) => boolean
>;
