import { orThrow } from '../model/error.js';
import { fillOptions } from '../model/fill-options.js';
import type { GameOptions } from '../model/options.js';
import type { GameRecord } from './record.js';
import { replay } from './replay.js';

/**
 * The options of the next game: the same seats, rules and start position, and a new seed. The winner, if there is
 * one, starts.
 *
 * @throws {@link GringoError} The record's own error if it does not replay.
 * @example
 * ```ts
 * import { createGame, makeRecord, rematchOf } from 'gringo';
 *
 * const lastGame = makeRecord({ players: 2, seed: 7 }, [], [{ seat: 0, at: 0 }]);
 * console.log(createGame(rematchOf(lastGame)).options.firstSeat); // 1
 * ```
 */
export function rematchOf(record: GameRecord): GameOptions {
  const { options, board } = orThrow(replay(record)).state;
  return fillOptions({ ...options, firstSeat: board.victory?.winner ?? options.firstSeat, seed: undefined });
}
