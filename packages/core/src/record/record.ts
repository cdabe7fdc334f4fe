import { GringoError, type Result, refuse } from '../model/error.js';
import { hasFields } from '../model/input.js';
import type { Json } from '../model/json.js';
import { type Move, readMove } from '../model/move.js';
import { fillOptions, type GameOptions } from '../model/options.js';
import { parseJson } from './json.js';

/**
 * The one stored format: every later release opens it. It holds the seed and every face, so it is the
 * host's alone.
 */
export interface GameRecord {
  /** Marks the file as a game of Gringo. */
  readonly format: 'gringo';
  /** The format's version. */
  readonly version: 1;
  /** How the game was set up, with its seed. */
  readonly options: GameOptions;
  /** Every accepted move, in order. */
  readonly moves: readonly Move[];
  /** When a table's turn clock runs out, in milliseconds since 1970. */
  readonly deadline?: number | null;
  /** The app's own data, such as which seats are bots. It is kept, and never shown to a viewer. */
  readonly meta?: Json;
}

/**
 * Makes a record to store with `JSON.stringify`. It copies only the fields that the format has.
 *
 * @param options - `state.options`, which has the seed.
 * @throws {@link GringoError} `invalid-options` if they are wrong or have no seed, and `invalid-move` for
 * something that is no move.
 * @example
 * ```ts
 * import { createGame, makeRecord } from '@gringo/core';
 *
 * const state = createGame({ players: 2 });
 * const text = JSON.stringify(makeRecord(state.options, [{ type: 'place', seat: 0, face: 'day' }]));
 * ```
 */
export function makeRecord(options: GameOptions, moves: readonly Move[]): GameRecord {
  const filled = fillOptions(options, () => {
    throw new GringoError('invalid-options', 'A record needs the seed that the game was played with.');
  });
  if (!Array.isArray(moves)) throw new GringoError('invalid-move', 'moves must be a list.');
  const copies = Array.from(moves, (input, index) => {
    const move = readMove(input, filled.players.length);
    if (typeof move === 'string') throw new GringoError('invalid-move', `Move ${index + 1}: ${move}`);
    return move;
  });
  return { format: 'gringo', version: 1, options: filled, moves: copies };
}

/**
 * Reads a stored record. A byte-order mark, line endings, indentation, key order and unknown keys make no
 * difference. It checks the shape only: {@link replay} finds an illegal move.
 *
 * @param text - The record's text, or a file's bytes in UTF-8 or UTF-16.
 * @returns The record, or `invalid-record`, `unsupported-version` or `record-too-large` (over 4 MB).
 * @example
 * ```ts
 * import { parseRecord } from '@gringo/core';
 *
 * const parsed = parseRecord('{"format":"gringo","version":1,"options":{"players":2,"seed":7},"moves":[]}');
 * console.log(parsed.ok ? parsed.record.moves.length : parsed.error.message);
 * ```
 */
export function parseRecord(text: string | Uint8Array): Result<{ readonly record: GameRecord }> {
  const parsed = parseJson(text);
  return parsed.ok ? readRecord(parsed.value) : parsed;
}

export function readRecord(input: unknown): Result<{ readonly record: GameRecord }> {
  try {
    if (!hasFields(input) || input.format !== 'gringo') {
      return refuse('invalid-record', 'This is not a game of Gringo: it lacks "format": "gringo".');
    }
    const { version, options, moves, deadline, meta } = input;
    if (typeof version !== 'number') return refuse('invalid-record', 'The record has no version number.');
    if (version !== 1) {
      return refuse(
        'unsupported-version',
        `The record has version ${version}; this release reads version 1.`,
      );
    }
    if (deadline !== undefined && deadline !== null && !Number.isFinite(deadline)) {
      return refuse('invalid-record', 'deadline must be a number of milliseconds, or null.');
    }
    const record: GameRecord = {
      ...makeRecord(options as GameOptions, moves as Move[]),
      ...(deadline !== undefined && { deadline: deadline as number | null }),
      ...(meta !== undefined && { meta: meta as Json }),
    };
    return { ok: true, record };
  } catch (error) {
    return refuse(
      'invalid-record',
      error instanceof GringoError ? error.message : 'The record could not be read.',
    );
  }
}
