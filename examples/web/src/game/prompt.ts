import type { GameEvent, Move, View } from '@gringo/core';
import { describeEvent, playerName } from '@gringo/core/text';
import type { Words } from '../words/words.js';

export type Prompt = readonly [headline: string, detail: string];

/** Whose turn it is, and what they may do. */
export function promptFor(view: View, words: Words): Prompt {
  const name = (seat: number): string => playerName(seat, view, words.language);
  const [first] = view.legalMoves;
  if (!first) return [words.waitingFor(view.toAct.map(name).join(', ')), words.doing[view.phase]];
  return [words.yourTurn(name(first.seat)), optionsOf(first, view, words)];
}

function optionsOf(first: Move, view: View, { may, language }: Words): string {
  const types = new Set(view.legalMoves.map((move) => move.type));
  if (types.has('place')) return types.has('bid') ? may.placeOrBid : may.place;
  if (types.has('pass')) return may.raise;
  if (first.type === 'reveal') return first.target === first.seat ? may.revealOwn : may.reveal;
  if (first.type === 'discard') return may.discard(playerName(view.expedition?.seat ?? 0, view, language));
  return may.open;
}

/** How the last expedition ended, and what followed from it up to the next round. */
export function recapFor(view: View, events: readonly GameEvent[], words: Words): Prompt {
  const from = events.findLastIndex(
    ({ type }) => type === 'expeditionSucceeded' || type === 'expeditionFailed',
  );
  const to = events.findIndex(
    ({ type }, index) => index > from && (type === 'roundStarted' || type === 'gameWon'),
  );
  const [headline = '', ...rest] = events
    .slice(from, to + 1)
    .map((event) => describeEvent(event, view, words.language));
  return [headline, rest.join(' ')];
}
