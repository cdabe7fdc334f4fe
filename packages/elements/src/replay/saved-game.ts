import {
  eventsFor,
  type GameEvent,
  type GameRecord,
  parseRecord,
  replay,
  type View,
  type Viewer,
  viewFor,
} from '@gringo/core';
import { orThrow } from '@gringo/core/internal';
import type { Shown } from '../on-screen.js';

/** A record that is known to play through. */
export interface SavedGame {
  readonly record: GameRecord;
  /** The spectator's view after the last move. */
  readonly end: View;
}

/** A saved game after some of its moves, as one viewer saw it. */
export interface Position extends Shown {
  readonly game: SavedGame;
  readonly move: number;
  /** The events of the last of those moves, and of any resignations straight after it. */
  readonly news: readonly GameEvent[];
}

/** @throws `GringoError` with the cause, if this is no record or one of its moves breaks a rule. */
export function openGame(content: GameRecord | string | Uint8Array): SavedGame {
  const isText = typeof content === 'string' || content instanceof Uint8Array;
  const { record } = orThrow(parseRecord(isText ? content : JSON.stringify(content)));
  return { record, end: viewFor(orThrow(replay(record)).state, 'spectator') };
}

export function positionOf(game: SavedGame, move: number, viewer: Viewer): Position {
  const played = orThrow(replay(game.record, move));
  const events = eventsFor(played.events, viewer);
  const news = events.slice(move > 0 ? orThrow(replay(game.record, move - 1)).events.length : 0);
  const view = viewFor(played.state, viewer);
  const showsOutcome = view.winner === null && news.some(({ type }) => type === 'roundStarted');
  return { game, move, news, showsOutcome, snapshot: { view, events, deadline: null, status: 'open' } };
}

export function viewAt({ record }: SavedGame, move: number, viewer: Viewer): View {
  return viewFor(orThrow(replay(record, move)).state, viewer);
}

/** The nearest move that the game has. What is no number counts as 0. */
export function clampMove({ record }: SavedGame, move: number): number {
  return Math.max(0, Math.min(record.moves.length, Math.trunc(move) || 0));
}

/** Reads a viewer as an attribute or a property gives it. The result is `undefined` for a seat that is not there. */
export function readViewer(
  { end }: SavedGame,
  viewer: Viewer | string | null | undefined,
): Viewer | undefined {
  const text = `${viewer ?? ''}`;
  if (text === '' || text === 'spectator') return 'spectator';
  return end.players.find(({ seat }) => `${seat}` === text)?.seat;
}
