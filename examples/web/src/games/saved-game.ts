import { type BotLevel, botLevelsOf } from '@gringo/bots';
import {
  type GameRecord,
  parseRecord,
  type Result,
  replay,
  type Seat,
  type View,
  type Viewer,
  viewFor,
} from '@gringo/core';

/** By seat: a bot's level, or `null` for a person. A record keeps it as `meta.bots`. */
export type Seating = readonly (BotLevel | null)[];

export interface SavedGame {
  readonly record: GameRecord;
  readonly seating: Seating;
  readonly people: readonly Seat[];
  /** Where the game stands, as a spectator sees it. */
  readonly view: View;
}

export function readGame(contents: string | Uint8Array): Result<{ readonly game: SavedGame }> {
  const parsed = parseRecord(contents);
  if (!parsed.ok) return parsed;
  const played = replay(parsed.record);
  if (!played.ok) return played;
  const view = viewFor(played.state, 'spectator');
  // A game from another app gets one person, in the first seat.
  const seating =
    botLevelsOf(parsed.record) ?? view.players.map(({ seat }) => (seat === 0 ? null : 'normal'));
  const people = seating.flatMap((level, seat) => (level ? [] : seat));
  // The page has no turn clock, so a deadline from an online game must not move for anyone.
  return { ok: true, game: { record: { ...parsed.record, deadline: undefined }, seating, people, view } };
}

export function download(id: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `gringo-${id}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** A review of one person's finished game opens as that person, for the coach's notes. */
export function firstViewerOf({ people: [person, ...others], view }: SavedGame): Viewer {
  return person !== undefined && others.length === 0 && view.winner !== null ? person : 'spectator';
}
