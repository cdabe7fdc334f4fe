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
  const people = seatingOf(parsed.record).flatMap((level, seat) => (level ? [] : seat));
  return { ok: true, game: { record: parsed.record, people, view } };
}

/** A game from another app gets one person, in the first seat. */
export function seatingOf(record: GameRecord): Seating {
  const { players } = record.options;
  const length = typeof players === 'number' ? players : players.length;
  return botLevelsOf(record) ?? Array.from({ length }, (_, seat) => (seat === 0 ? null : 'normal'));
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
