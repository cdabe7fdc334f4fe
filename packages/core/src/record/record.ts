import { GringoError } from '../model/error.js';
import { fillOptions } from '../model/fill-options.js';
import { hasFields, isWhole, withoutNegativeZero } from '../model/input.js';
import type { Json } from '../model/json.js';
import { type Move, readMove } from '../model/move.js';
import type { GameOptions } from '../model/options.js';
import { isSeat, type Seat } from '../model/seat.js';

/** The most characters that `parseRecord` reads. */
export const MAX_RECORD_LENGTH = 4_194_304;

/** A character, the byte-order mark too, takes three bytes at most. */
export const MAX_RECORD_BYTES = 3 * (MAX_RECORD_LENGTH + 1);

/** A player's leaving of a game, as a record keeps it. */
export interface Resignation {
  /** Who resigned. */
  readonly seat: Seat;
  /** How many moves had been made before it. */
  readonly at: number;
}

/**
 * The one stored format: every later release opens it. It holds the seed and every face, so it is the
 * host's alone.
 */
export interface GameRecord {
  /** Marks the file as a game of Gringo. */
  readonly format: 'gringo';
  /** The format's version: 2 for a game with Skull's penalty, a start position or a resignation, and otherwise 1. */
  readonly version: 1 | 2;
  /** How the game was set up, with its seed. */
  readonly options: GameOptions;
  /** Every accepted move, in order. */
  readonly moves: readonly Move[];
  /** Every resignation, in order. */
  readonly resignations?: readonly Resignation[];
  /** The indexes of the moves that a table's turn clock made. */
  readonly timeouts?: readonly number[];
  /** The indexes of the moves that a bot made for a person. */
  readonly standIns?: readonly number[];
  /** When a table's turn clock runs out, in milliseconds since 1970. */
  readonly deadline?: number | null;
  /** The app's own data, such as which seats are bots. It is kept, and never shown to a viewer. */
  readonly meta?: Json;
}

/**
 * Makes a record to store with `JSON.stringify`. It copies only the fields that the format has, and uses the
 * lowest version that can hold them.
 *
 * @param options - `state.options`, which has the seed.
 * @param resignations - In order. One that comes after more moves than `moves` has is dropped, so cutting `moves`
 * short is an undo.
 * @throws {@link GringoError} `invalid-options` if they are wrong or have no seed, and `invalid-move` for
 * something that is no move or no resignation.
 * @example
 * ```ts
 * import { createGame, makeRecord } from 'gringo';
 *
 * const state = createGame({ players: 2 });
 * const text = JSON.stringify(makeRecord(state.options, [{ type: 'place', seat: 0, face: 'day' }]));
 * ```
 */
export function makeRecord(
  options: GameOptions,
  moves: readonly Move[],
  resignations: readonly Resignation[] = [],
): GameRecord {
  const filled = fillOptions(options, () => {
    throw new GringoError('invalid-options', 'A record needs the seed that the game was played with.');
  });
  if (!Array.isArray(moves)) throw new GringoError('invalid-move', 'moves must be a list.');
  const copies = Array.from(moves, (input, index) => {
    const move = readMove(input, filled.players.length);
    if (typeof move === 'string') throw new GringoError('invalid-move', `Move ${index + 1}: ${move}`);
    return move;
  });
  const kept = copyResignations(resignations, filled.players.length).filter(({ at }) => at <= copies.length);
  const isPlain = kept.length === 0 && !filled.startPosition && !filled.rules.penalty;
  const record = { format: 'gringo', version: isPlain ? 1 : 2, options: filled, moves: copies } as const;
  return kept.length === 0 ? record : { ...record, resignations: kept };
}

function copyResignations(resignations: unknown, seatCount: number): Resignation[] {
  if (!Array.isArray(resignations)) throw new GringoError('invalid-move', 'resignations must be a list.');
  let earliest = 0;
  return Array.from(resignations, (input: unknown, index) => {
    const wrong = (cause: string): GringoError =>
      new GringoError('invalid-move', `resignations[${index}]${cause}.`);
    if (!hasFields(input)) throw wrong(' must be an object with a seat and an at');
    const { seat, at } = input;
    if (!isSeat(seat, seatCount)) throw wrong(`.seat must be a seat from 0 to ${seatCount - 1}`);
    if (!isWhole(at) || at < 0) throw wrong('.at must be a whole number of moves');
    if (at < earliest) throw wrong(' is out of order: its at is less than the one before');
    earliest = at;
    return { seat: withoutNegativeZero(seat), at: withoutNegativeZero(at) };
  });
}
