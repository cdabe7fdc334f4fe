import { BOT_LEVELS, type BotLevel } from '@gringo/bots';
import { type GameRecord, parseRecord, type Result, replay } from '@gringo/core';

/** By seat: a bot's level, or `null` for a person. The `gringo` command keeps the same list as `meta.bots`. */
export type Seating = readonly (BotLevel | null)[];

export interface Match {
  readonly record: GameRecord;
  readonly seating: Seating;
}

/** A game from another app has one person in the first seat. */
export function openMatch(contents: string | Uint8Array): Result<{ readonly match: Match }> {
  const parsed = parseRecord(contents);
  if (!parsed.ok) return parsed;
  const played = replay(parsed.record);
  if (!played.ok) return played;
  const { bots } = Object(parsed.record.meta) as { bots?: unknown };
  const seating = played.state.options.players.map((_, seat) => {
    const level: unknown = Array.isArray(bots) ? bots[seat] : undefined;
    if (level === null || (typeof level === 'string' && Object.hasOwn(BOT_LEVELS, level)))
      return level as BotLevel | null;
    return seat === 0 ? null : 'normal';
  });
  // The page has no turn clock, so a deadline from an online game must not move for anyone.
  return { ok: true, match: { record: { ...parsed.record, deadline: undefined }, seating } };
}

export function download(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = 'gringo.json';
  link.click();
  URL.revokeObjectURL(link.href);
}
