import { type GameState, legalMoves, type Move, viewFor } from '@gringo/core';

/**
 * The move made for a bot that has failed: a pass in the auction, and otherwise the first legal move.
 * Legal moves list a Day, then a Night, then the bids from 1, so its type follows from public facts alone.
 */
export function cautiousMove(state: GameState): Move {
  const legal = legalMoves(state);
  return legal.find((move) => move.type === 'pass') ?? (legal[0] as Move);
}

/**
 * The move made for a player whose time has run out. Everyone would know that a cautious card is a Day, so the
 * card to place or give up is drawn from the hand at random.
 */
export function lapsedMove(state: GameState): Move {
  const move = cautiousMove(state);
  const view = viewFor(state, move.seat);
  const { day = 0, night = 0 } = view.hand ?? {};
  const isNight = randomFraction(`${view.moveCount} ${state.options.seed}`) * (day + night) >= day;
  if (move.type === 'place') return { ...move, face: isNight ? 'night' : 'day' };
  return move.type === 'discard' && view.step === 'ownChoice' ? { ...move, index: isNight ? 1 : 0 } : move;
}

/** A number from 0 up to 1, hashed from a text. With the secret seed in the text, only the host can work it out. */
function randomFraction(text: string): number {
  let hash = 0;
  for (const character of `${text} clock`) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}
