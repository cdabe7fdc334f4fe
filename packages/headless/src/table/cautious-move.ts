import { type GameState, legalMoves, type Move } from '@gringo/core';

/**
 * The move made for a player who has not moved: a pass in the auction, and otherwise the first legal move.
 * Legal moves list a Day, then a Night, then the bids from 1, so its type follows from public facts alone.
 */
export function cautiousMove(state: GameState): Move {
  const legal = legalMoves(state);
  return legal.find((move) => move.type === 'pass') ?? (legal[0] as Move);
}
