import type { GameEvent } from '@gringo/core';

/** Events that come before a move's own, to say who made it for the player. */
const PREFACES: readonly string[] = ['timeRanOut', 'botStoodIn'];
const ACTS: readonly string[] = [
  'cardPlaced',
  'bidMade',
  'passed',
  'cardRevealed',
  'cardLost',
  'playerResigned',
];

/** The events of the move, or the resignation, that the event at `index` belongs to. By default, the latest. */
export function moveAt(events: readonly GameEvent[], index = events.length - 1): readonly GameEvent[] {
  if (index < 0) return [];
  let [start, end] = [index, index + 1];
  while (start > 0 && !beginsMove(events, start)) start--;
  while (end < events.length && !beginsMove(events, end)) end++;
  return events.slice(start, end);
}

function beginsMove(events: readonly GameEvent[], index: number): boolean {
  const type = events[index]?.type ?? '';
  return (
    PREFACES.includes(type) || (ACTS.includes(type) && !PREFACES.includes(events[index - 1]?.type ?? ''))
  );
}

/** A move's events without those that a screen already shows: the card that ended an expedition, and the round. */
export function gistOf(move: readonly GameEvent[]): readonly GameEvent[] {
  const ended = endsExpedition(move);
  return move.filter(({ type }) => type !== 'roundStarted' && !(ended && type === 'cardRevealed'));
}

export function endsExpedition(move: readonly GameEvent[]): boolean {
  return move.some(({ type }) => type === 'expeditionSucceeded' || type === 'expeditionFailed');
}
