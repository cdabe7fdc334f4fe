import { botLevelsOf } from '@gringo/bots';
import { type GameRecord, rematchOf } from '@gringo/core';
import type { Script } from '../lesson/lesson.js';
import { type Occupant, type Settings, seatingOf } from './options.js';
import { continues, cutAt, firstSeedOf, isSame, newRecord, nextSeedOf, rematchNumberOf } from './records.js';
import { type Kept, seatsOf } from './stored-game.js';

/** A game to open, and who plays it. */
export interface Deal {
  readonly record: GameRecord;
  readonly seating: readonly Occupant[];
  /** Set for a game that was stored before the page changed its settings. */
  readonly isOutdated?: boolean;
  readonly script?: Script;
}

/** The game that the settings begin with. */
export function firstDeal(settings: Settings): Deal {
  const record = settings.restore ?? newRecord(settings);
  return { record, seating: seatingOf(settings, record) };
}

/** Each of the other seats has a bot, for when the lesson's record ends. */
export function lessonDeal(script: Script, settings: Settings): Deal {
  const level = typeof settings.bots === 'string' ? settings.bots : 'normal';
  const seating = seatingOf({ ...settings, people: 0 }, script.record).map((occupant, seat) =>
    seat === script.seat ? null : (occupant ?? level),
  );
  return { record: cutAt(script.record, script.from), seating, script };
}

/**
 * The stored game that the settings describe, or else their own. On a page that has just loaded, a script may not
 * have set them yet, so there the latest game goes on in any case, provided that it says who plays it.
 */
export function chooseDeal(settings: Settings, stored: readonly Kept[], isNewKey: boolean): Deal {
  const first = firstDeal(settings);
  const described = stored.find((kept) => describes(settings, kept));
  if (described) return withStored(first, described, settings);
  const latest = isNewKey && !settings.restore ? stored.find(({ isLatest }) => isLatest) : undefined;
  const seating = latest && botLevelsOf(latest.record);
  const isSeated = latest && seating && isSame(seating, latest.seats);
  return isSeated ? { record: latest.record, seating, isOutdated: true } : first;
}

/** The game as it is stored, unless the page has more of it to restore. */
export function withStored(deal: Deal, kept: Kept, settings: Settings): Deal {
  if (!describes(settings, kept)) return { ...deal, record: kept.record };
  const first = firstDeal(settings);
  return settings.restore && continues(settings.restore, kept.record)
    ? first
    : { ...first, record: kept.record };
}

/** Whether this stored game is the one that an open game's record would replace. */
export function isPlaceOf(record: GameRecord, deal: Deal, settings: Settings, kept: Kept): boolean {
  const isThatGame = deal.isOutdated
    ? isSame(kept.record.options, record.options)
    : continues(record, kept.record) && isSame(kept.seats, seatsOf(deal.seating));
  return isThatGame || describes(settings, kept);
}

/** The same players and rules again. An outdated game is followed by the one that the page now asks for. */
export function rematchDeal({ seating, isOutdated }: Deal, played: GameRecord, settings: Settings): Deal {
  if (isOutdated) return firstDeal(settings);
  const options = rematchOf(played);
  const choosesSeed = settings.restore !== undefined || settings.seed !== undefined;
  const record = newRecord(choosesSeed ? { ...options, seed: nextSeedOf(played) } : options);
  return { record: { ...record, meta: played.meta }, seating };
}

/** The same game from where it began: the page's `restore`, or else the first move. */
export function restartDeal(deal: Deal, { restore }: Settings): Deal {
  const start =
    restore && continues(deal.record, restore) ? restore : cutAt({ ...deal.record, resignations: [] }, 0);
  return { ...deal, record: start };
}

/** Whether this is a game that the settings could have led to, by playing on or by a rematch. */
function describes(settings: Settings, { record, seats }: Kept): boolean {
  const { restore, seed } = settings;
  const first = firstDeal(settings);
  const setUpOf = (game: GameRecord): unknown => {
    const { players, rules, startPosition } = game.options;
    return [players, rules, startPosition, (restore ?? seed) !== undefined && firstSeedOf(game)];
  };
  const isSeated = seats === undefined || isSame(seats, seatsOf(first.seating));
  if (!isSeated || !isSame(setUpOf(record), setUpOf(first.record))) return false;
  if (!restore || rematchNumberOf(record) > rematchNumberOf(restore)) return true;
  return continues(record, restore) || continues(restore, record);
}
