import { createGame, type GameOptions, type GameRecord, makeRecord, type Seat } from '@gringo/core';
import { type Settings, seatingOf } from './options.js';

const REMATCH_NUMBER = / rematch (\d+)$/;

/** The game that the settings begin with. */
export function firstRecord(settings: Settings): GameRecord {
  return settings.restore ?? newRecord(settings);
}

function newRecord(options: GameOptions): GameRecord {
  return makeRecord(createGame(options).options, []);
}

/**
 * The same players and rules again. If the page chose the seed, the next one follows from it. A game that was stored
 * before the page changed its settings is followed by the game that the page now asks for.
 */
export function rematchOf(record: GameRecord, winner: Seat | undefined, settings: Settings): GameRecord {
  if (!follows(record, settings)) return firstRecord(settings);
  const { options, meta } = record;
  const [, count = 0] = REMATCH_NUMBER.exec(`${options.seed}`) ?? [];
  const seed = choosesSeed(settings) ? `${firstSeedOf(record)} rematch ${Number(count) + 1}` : undefined;
  return { ...newRecord({ ...options, firstSeat: winner ?? options.firstSeat, seed }), meta };
}

/** Whether this is a game that the settings could have led to, by playing on or by a rematch. */
export function follows(record: GameRecord, settings: Settings): boolean {
  const setUpOf = (game: GameRecord): string => {
    const { players, rules, startPosition } = game.options;
    const firstSeed = choosesSeed(settings) && firstSeedOf(game);
    return JSON.stringify([players, rules, startPosition, firstSeed, seatingOf(settings, game)]);
  };
  return setUpOf(record) === setUpOf(firstRecord(settings));
}

function choosesSeed({ restore, seed }: Settings): boolean {
  return restore !== undefined || seed !== undefined;
}

/** The seed without a rematch's number, and short enough to take one. */
function firstSeedOf({ options }: GameRecord): string {
  return `${options.seed}`.replace(REMATCH_NUMBER, '').slice(0, 200);
}
