import type { GameRecord } from '@gringo/core';
import type { Deal } from './deal.js';
import { continues } from './records.js';

/** A page's new `restore`, and the game that is open. */
interface Change {
  readonly restore: GameRecord;
  readonly previous: GameRecord | undefined;
  /** The game as it was opened. */
  readonly deal: Deal;
  /** The game as it stands. */
  readonly played: GameRecord;
}

/**
 * What a page means by a new `restore`. One that is behind the game is an undo, with two exceptions. A page may pass
 * each saved record back, by which time the bots have moved on. And its script may set the first `restore` only after
 * the stored game has opened.
 */
export function meaningOf({ restore, previous, deal, played }: Change): 'another game' | 'undo' | 'nothing' {
  if (!continues(played, restore)) return 'another game';
  if (continues(restore, played)) return 'nothing';
  if (!continues(restore, deal.record)) return previous ? 'undo' : 'nothing';
  const isPassingBack = previous && continues(played, previous) && !continues(deal.record, previous);
  if (isPassingBack) return continues(restore, previous) ? 'nothing' : 'undo';
  return played.moves.slice(restore.moves.length).some(({ seat }) => deal.seating[seat] === null)
    ? 'undo'
    : 'nothing';
}
