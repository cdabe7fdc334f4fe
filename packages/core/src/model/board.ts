import type { Face } from './move.js';
import type { FilledOptions } from './options.js';
import type { Seat } from './seat.js';
import { EMPTY_STACK, nightsIn, type Stack, sizeOf } from './stack.js';

export interface Player {
  /** Days and Nights that the player still owns, in hand or on the table. */
  days: number;
  nights: number;
  stack: Stack;
  toucans: number;
  passed: boolean;
}

export interface Expedition {
  readonly seat: Seat;
  readonly amount: number;
  readonly reveals: readonly { readonly owner: Seat; readonly face: Face }[];
  /** The table as it lay after the latest reveal, kept for screens after the cards have gone back. */
  readonly stacks: readonly Stack[];
}

/** How a game ended: the output of the statechart. */
export interface Victory {
  /** The winner's seat. */
  readonly winner: Seat;
  /** Whether they collected enough Toucans, or outlasted everyone else. */
  readonly reason: 'toucans' | 'last-standing';
}

/** Everything about a game but its place in the flow. Effects edit a fresh {@link copyBoard} and no other. */
export interface Board {
  readonly seed: string | number;
  readonly toucansToWin: number;
  round: number;
  moveCount: number;
  /** Whose move it is. `'opponents'` are those of a failed traveller. */
  turn: Seat | 'opponents' | 'nobody';
  /** Shared with earlier boards: change a player through {@link editPlayer}. */
  readonly players: Readonly<Player>[];
  bid: { readonly seat: Seat; readonly amount: number } | null;
  expedition: Expedition | null;
  victory: Victory | null;
}

export function dealBoard({ players, firstSeat, seed, rules }: FilledOptions): Board {
  const { days, nights, toucansToWin } = rules;
  return {
    seed,
    toucansToWin,
    round: 1,
    moveCount: 0,
    turn: firstSeat,
    players: players.map(() => ({ days, nights, stack: EMPTY_STACK, toucans: 0, passed: false })),
    bid: null,
    expedition: null,
    victory: null,
  };
}

/** Written as a literal because this runs on every move, and a spread is several times slower. */
export function copyBoard(board: Board): Board {
  return {
    seed: board.seed,
    toucansToWin: board.toucansToWin,
    round: board.round,
    moveCount: board.moveCount,
    turn: board.turn,
    players: board.players.slice(),
    bid: board.bid,
    expedition: board.expedition,
    victory: board.victory,
  };
}

export function playerAt(board: Board, seat: Seat): Readonly<Player> {
  return board.players[seat] as Player;
}

/** Gives the board its own copy of a player, to be changed. */
export function editPlayer(board: Board, seat: Seat): Player {
  const { days, nights, stack, toucans, passed } = playerAt(board, seat);
  const player = { days, nights, stack, toucans, passed };
  board.players[seat] = player;
  return player;
}

function cardsOwned(player: Player): number {
  return player.days + player.nights;
}

export function handCount(player: Player): number {
  return cardsOwned(player) - sizeOf(player.stack);
}

export function countInHand(player: Player, face: Face): number {
  const nights = player.nights - nightsIn(player.stack);
  return face === 'night' ? nights : handCount(player) - nights;
}

/** Rule 22: a player with no cards left is out of the game. */
export function isEliminated(player: Player): boolean {
  return cardsOwned(player) === 0;
}

export function cardsOnTable(board: Board): number {
  let cards = 0;
  for (const player of board.players) cards += sizeOf(player.stack);
  return cards;
}

/** For the steps that follow an auction, where the flow guarantees that there is one. */
export function expeditionOf(board: Board): Expedition {
  return board.expedition as Expedition;
}

export function travellerOf(board: Board): Seat {
  return expeditionOf(board).seat;
}
