import { type GameState, legalMoves, type Move, type View, viewFor } from '@gringo/core';

/** Whether the traveller is choosing which card to give up, as under Skull's penalty. */
export function isOwnChoice({ phase, toAct, expedition }: View): boolean {
  return phase === 'penalty' && toAct[0] === expedition?.seat;
}

/**
 * The move that holds no choice, if the game waits for one: turning over the only stack allowed, or the blind pick.
 * Placing and giving up a card are never forced, because a quick move would tell what the hand holds.
 */
export function forcedMove(state: GameState): Move | undefined {
  const view = viewFor(state, 'spectator');
  if (view.phase === 'penalty') return isOwnChoice(view) ? undefined : legalMoves(state)[0];
  const reveals = view.phase === 'expedition' ? legalMoves(state) : [];
  return reveals.length === 1 ? reveals[0] : undefined;
}
