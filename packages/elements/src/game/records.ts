import { createGame, type GameOptions, type GameRecord, makeRecord, type Seat } from '@gringo/core';
import { type Settings, seatingOf } from './options.js';

/** A seed, and the number of the rematch that it was made for. */
const SEED = /^(.*?)(?: rematch (\d+))?$/s;

/** A game with no moves yet. */
export function newRecord(options: GameOptions): GameRecord {
  return makeRecord(createGame(options).options, []);
}

/** The same players and rules again. If the page gave a seed, the next one follows from it. */
export function rematchOf(
  { options, meta }: GameRecord,
  firstSeat: Seat | undefined,
  settings: Settings,
): GameRecord {
  const [, first = '', count = 0] = SEED.exec(`${options.seed}`) ?? [];
  const seed =
    settings.seed === undefined ? undefined : `${first.slice(0, 200)} rematch ${Number(count) + 1}`;
  return { ...newRecord({ ...options, firstSeat: firstSeat ?? options.firstSeat, seed }), meta };
}

/** Whether this is a game that the settings could have led to, by playing on or by a rematch. */
export function follows(record: GameRecord, settings: Settings): boolean {
  const { restore, seed } = settings;
  const setUpOf = (game: GameRecord): string => {
    const { players, rules, startPosition } = game.options;
    const firstSeed = (restore || seed !== undefined) && SEED.exec(`${game.options.seed}`)?.[1];
    return JSON.stringify([players, rules, startPosition, firstSeed, seatingOf(settings, game)]);
  };
  return setUpOf(record) === setUpOf(restore ?? newRecord(settings));
}
