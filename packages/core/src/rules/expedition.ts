import {
  type Board,
  type Expedition,
  editPlayer,
  expeditionOf,
  highestBid,
  nightOwnerOf,
  playerAt,
  travellerOf,
} from '../model/board.js';
import type { RuleBreach } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import type { MoveOf } from '../model/move.js';
import { EMPTY_STACK, faceAt, hiddenIn, type Stack, withTopTurned } from '../model/stack.js';

/** Rule 14: the auction's winner becomes the traveller. */
export function startExpedition(board: Board): GameEvent {
  const { seat, amount } = highestBid(board);
  board.expedition = { seat, amount, reveals: [], stacks: stacksOf(board) };
  board.turn = seat;
  return { type: 'auctionWon', seat, amount };
}

/** Rule 15: the traveller's own cards come first. */
export function mayRevealOwn(_board: Board, { seat, target }: MoveOf<'reveal'>): RuleBreach | undefined {
  return target === seat ? undefined : 'own-cards-first';
}

export function ownCardsAreUp(board: Board): boolean {
  return hiddenIn(playerAt(board, travellerOf(board)).stack) === 0;
}

/** Rule 15: then they choose among the other stacks, card by card. */
export function mayRevealOther(board: Board, { target }: MoveOf<'reveal'>): RuleBreach | undefined {
  return hiddenIn(playerAt(board, target).stack) > 0 ? undefined : 'nothing-to-reveal';
}

/** Rule 16: a stack is turned over from the top. */
export function turnCard(board: Board, { seat, target: owner }: MoveOf<'reveal'>): GameEvent {
  const player = editPlayer(board, owner);
  player.stack = withTopTurned(player.stack);
  const face = faceAt(player.stack, hiddenIn(player.stack));
  const { amount, reveals } = expeditionOf(board);
  board.expedition = { seat, amount, reveals: [...reveals, { owner, face }], stacks: stacksOf(board) };
  return { type: 'cardRevealed', seat, owner, face };
}

/** Rules 14, 17 and 18: the first Night is failure, and as many Days as the bid are success. */
export function outcomeOf({ amount, reveals }: Expedition): 'underway' | 'success' | 'failure' {
  if (reveals.at(-1)?.face === 'night') return 'failure';
  return reveals.length === amount ? 'success' : 'underway';
}

export function metNight(board: Board): boolean {
  return outcomeOf(expeditionOf(board)) === 'failure';
}

export function bidIsMet(board: Board): boolean {
  return outcomeOf(expeditionOf(board)) === 'success';
}

/** Rule 17: success earns a Toucan. */
export function awardToucan(board: Board): GameEvent {
  const seat = travellerOf(board);
  const traveller = editPlayer(board, seat);
  traveller.toucans += 1;
  return { type: 'expeditionSucceeded', seat, toucans: traveller.toucans };
}

/** Rule 19: after a failure the traveller takes all their cards into hand, to lose one of them. */
export function startPenalty(board: Board): GameEvent {
  const seat = travellerOf(board);
  editPlayer(board, seat).stack = EMPTY_STACK;
  board.turn = 'penalty';
  return { type: 'expeditionFailed', seat, owner: nightOwnerOf(board) };
}

function stacksOf(board: Board): Stack[] {
  return board.players.map((player) => player.stack);
}
