import { leaveAuction, makeBid, mayBid, mayPass, nobodyCanRaise } from './auction.js';
import type { Board } from './board.js';
import type { RuleBreach } from './error.js';
import type { GameEvent } from './event.js';
import {
  awardToucan,
  bidIsMet,
  mayRevealOther,
  mayRevealOwn,
  metNight,
  ownCardsAreUp,
  setOut,
  turnBack,
  turnCard,
} from './expedition.js';
import type { Move } from './move.js';
import { eliminate, loseCard, mayPick, noCardsLeft } from './penalty.js';
import { mayOpenAuction, mayPlace, placeCard } from './placement.js';
import { startRound } from './round.js';
import { enoughToucans, onePlayerLeft, winByStaying, winByToucans } from './victory.js';

/** Checks of a move: each gives a refusal, or nothing. */
export const checks = { mayPlace, mayOpenAuction, mayBid, mayPass, mayRevealOwn, mayRevealOther, mayPick };

/** What an accepted move does. */
export const plays = { placeCard, makeBid, leaveAuction, turnCard, loseCard };

/** Facts about the board, which decide where the game goes by itself. */
export const facts = {
  nobodyCanRaise,
  ownCardsAreUp,
  metNight,
  bidIsMet,
  noCardsLeft,
  enoughToucans,
  onePlayerLeft,
};

/** What happens on the way there. */
export const effects = { setOut, awardToucan, turnBack, eliminate, startRound, winByToucans, winByStaying };

export type Check = (board: Board, move: Move) => RuleBreach | undefined;
export type Play = (board: Board, events: GameEvent[], move: Move) => void;
export type Fact = (board: Board) => boolean;
export type Effect = (board: Board, events: GameEvent[]) => void;
