import type { GameEvent } from '@gringo/core';
import type { Change } from '@gringo/core/internal';

/** The events of the latest move or resignation that has such an event among them. */
export function latestWith(
  changes: readonly Change[],
  test: (event: GameEvent) => boolean,
): readonly GameEvent[] {
  return changes.findLast(({ events }) => events.some(test))?.events ?? [];
}

/** A move's events without those that a screen already shows: the card that ended an expedition, and the round. */
export function gistOf(move: readonly GameEvent[]): readonly GameEvent[] {
  const ended = endsExpedition(move);
  return move.filter(({ type }) => type !== 'roundStarted' && !(ended && type === 'cardRevealed'));
}

export function endsExpedition(move: readonly GameEvent[]): boolean {
  return move.some(({ type }) => type === 'expeditionSucceeded' || type === 'expeditionFailed');
}
