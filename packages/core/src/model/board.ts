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
  resigned: boolean;
}

export interface Expedition {
  readonly seat: Seat;
  readonly amount: number;
  readonly reveals: readonly { readonly owner: Seat; readonly face: Face }[];
  /** The table as it lay after the latest reveal, kept for screens after the cards have gone back. */
  readonly stacks: readonly Stack[];
}

/** How a game ended. */
export interface Victory {
  /** The winner's seat. */
  readonly winner: Seat;
  /** Whether they collected enough Toucans, or outlasted everyone else. */
  readonly reason: 'toucans' | 'last-standing';
}

/** Everything about a game but its place in the flow. A move changes a copy from {@link copyBoard}, never the original. */
export interface Board {
  readonly seed: string | number;
  readonly toucansToWin: number;
  readonly hasSkullPenalty: boolean;
  round: number;
  moveCount: number;
  /** Whose move it is. `'penalty'` stands for whoever may take a failed traveller's card. */
  turn: Seat | 'penalty' | 'nobody';
  /** Shared with earlier boards: change a player through {@link editPlayer}. */
  readonly players: Readonly<Player>[];
  bid: { readonly seat: Seat; readonly amount: number } | null;
  expedition: Expedition | null;
  victory: Victory | null;
}

/** Rules 2 and 35: everyone starts with a whole set and no Toucans, unless a start position says otherwise. */
export function dealBoard({ players, firstSeat, seed, rules, startPosition }: FilledOptions): Board {
  return {
    seed,
    toucansToWin: rules.toucansToWin,
    hasSkullPenalty: rules.penalty === 'skull',
    round: 1,
    moveCount: 0,
    turn: firstSeat,
    players: players.map((_, seat) => {
      const { days = rules.days, nights = rules.nights, toucans = 0 } = startPosition?.[seat] ?? {};
      return { days, nights, stack: EMPTY_STACK, toucans, passed: false, resigned: false };
    }),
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
    hasSkullPenalty: board.hasSkullPenalty,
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
  const { days, nights, stack, toucans, passed, resigned } = playerAt(board, seat);
  const player = { days, nights, stack, toucans, passed, resigned };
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

/** Rules 22 and 31: a player who has no cards left, or has resigned, is out of the game. */
export function isEliminated(player: Player): boolean {
  return player.resigned || cardsOwned(player) === 0;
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

/** After a failed expedition: whose Night the traveller met. */
export function nightOwnerOf(board: Board): Seat {
  return (expeditionOf(board).reveals.at(-1) as Expedition['reveals'][number]).owner;
}

/** For the steps that follow the first bid of a round. */
export function highestBid(board: Board): NonNullable<Board['bid']> {
  return board.bid as NonNullable<Board['bid']>;
}

/** For a game that has reached the chart's final state. */
export function victoryOf(board: Board): Victory {
  return board.victory as Victory;
}
