import { GringoError, type Result, refuse } from '../model/error.js';
import { RULE_KEYS, STARTING_SEAT_KEYS } from '../model/fill-options.js';
import { type Fields, hasFields, isBetween } from '../model/input.js';
import type { Json } from '../model/json.js';
import type { Move } from '../model/move.js';
import type { GameOptions } from '../model/options.js';
import { isSlipFor } from '../model/spelling.js';
import { parseJson } from './json.js';
import { type GameRecord, makeRecord, type Resignation } from './record.js';

/**
 * Reads a stored record. A byte-order mark, line endings, indentation, key order and unknown keys make no
 * difference. It checks the shape only: {@link replay} finds an illegal move.
 *
 * @param text - The record's text, or a file's bytes in UTF-8 or UTF-16.
 * @returns The record, or `invalid-record`, `unsupported-version` or `record-too-large` (over 4 MB).
 * @example
 * ```ts
 * import { parseRecord } from 'gringo';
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
    return { ok: true, record: copyRecord(input) };
  } catch (error) {
    if (!(error instanceof GringoError)) return refuse('invalid-record', 'The record could not be read.');
    return refuse(error.code === 'unsupported-version' ? error.code : 'invalid-record', error.message);
  }
}

function copyRecord(input: unknown): GameRecord {
  if (!hasFields(input) || input.format !== 'gringo') {
    failRecord('This is not a game of Gringo: it lacks "format": "gringo".');
  }
  const { version, deadline, meta } = input;
  if (typeof version !== 'number') failRecord('The record needs a version, as a number without quotes.');
  if (version !== 1 && version !== 2) {
    throw new GringoError(
      'unsupported-version',
      `The record has version ${version}; this release reads versions 1 and 2.`,
    );
  }
  if (deadline !== undefined && deadline !== null && !Number.isFinite(deadline)) {
    failRecord('deadline must be a number of milliseconds, or null.');
  }
  const game = version === 1 ? readVersion1(input) : readVersion2(input);
  return {
    ...game,
    ...readMoveIndexes(input, 'timeouts', game.moves.length),
    ...readMoveIndexes(input, 'standIns', game.moves.length),
    ...(deadline !== undefined && { deadline: deadline as number | null }),
    ...(meta !== undefined && { meta: meta as Json }),
  };
}

/** The keys that version 2 added mean nothing here, so that a record plays as it did in the release that wrote it. */
function readVersion1(input: Fields): GameRecord {
  let { options } = input;
  if (hasFields(options)) {
    const { rules } = options;
    options = {
      ...options,
      startPosition: undefined,
      rules: hasFields(rules) ? { ...rules, penalty: undefined } : rules,
    };
  }
  return makeRecord(options as GameOptions, listAt(input, 'moves') as Move[]);
}

function readVersion2(input: Fields): GameRecord {
  const { options } = input;
  if (hasFields(options)) {
    const laterRule = Object.keys(hasFields(options.rules) ? options.rules : {}).find(
      (key) => !RULE_KEYS.includes(key),
    );
    if (laterRule !== undefined) {
      const name = /^\w{1,32}$/.test(laterRule) ? `the rule "${laterRule}"` : 'a rule';
      throw new GringoError(
        'unsupported-version',
        `The record has ${name}, which this release does not know.`,
      );
    }
    refuseSlipFor(options, 'startPosition');
    for (const start of Array.isArray(options.startPosition) ? options.startPosition.filter(hasFields) : []) {
      for (const key of STARTING_SEAT_KEYS) refuseSlipFor(start, key);
    }
  }
  return makeRecord(
    options as GameOptions,
    listAt(input, 'moves') as Move[],
    listAt(input, 'resignations') as Resignation[],
  );
}

/** Some stores drop an empty list, or write null for it. */
function listAt(input: Fields, key: string): unknown {
  refuseSlipFor(input, key);
  return input[key] ?? [];
}

/** With its key misspelt, part of a game would be lost without a word. */
function refuseSlipFor(input: Fields, key: string): void {
  const slip =
    input[key] === undefined && Object.keys(input).find((each) => each !== key && isSlipFor(each, key));
  if (slip) failRecord(`The record has "${slip}" where it needs "${key}".`);
}

/** The first release ignored these keys whatever they held, so in version 1 a wrong one is still ignored. */
function readMoveIndexes(
  input: Fields,
  key: 'timeouts' | 'standIns',
  moveCount: number,
): Partial<GameRecord> {
  const indexes = input[key] ?? [];
  if (Array.isArray(indexes) && indexes.every((index) => isBetween(index, 0, Number.POSITIVE_INFINITY))) {
    const kept = [...new Set(indexes)].filter((index) => index < moveCount).sort((a, b) => a - b);
    return kept.length > 0 ? { [key]: kept } : {};
  }
  return input.version === 1 ? {} : failRecord(`${key} must be a list of indexes into moves.`);
}

function failRecord(message: string): never {
  throw new GringoError('invalid-record', message);
}
