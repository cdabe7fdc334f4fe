import { GringoError, type Result, refuse } from '../model/error.js';
import { RULE_KEYS } from '../model/fill-options.js';
import { type Fields, hasFields, isBetween } from '../model/input.js';
import type { Json } from '../model/json.js';
import type { Move } from '../model/move.js';
import type { GameOptions } from '../model/options.js';
import { isSlipFor } from '../model/spelling.js';
import { type GameRecord, makeRecord, type Resignation } from './record.js';

/** Checks the shape of a record from anywhere, and copies the keys that the format has. */
export function readRecord(input: unknown): Result<{ readonly record: GameRecord }> {
  try {
    return { ok: true, record: readFields(input) };
  } catch (error) {
    if (!(error instanceof GringoError)) return refuse('invalid-record', 'The record could not be read.');
    return refuse(error.code === 'unsupported-version' ? error.code : 'invalid-record', error.message);
  }
}

function readFields(input: unknown): GameRecord {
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
  if (version === 1) refuseKeysOfVersion2(input);
  else refuseLaterRule(input);
  const game = makeRecord(
    input.options as GameOptions,
    listAt(input, 'moves') as Move[],
    listAt(input, 'resignations') as Resignation[],
  );
  return {
    ...game,
    ...readMoveIndexes(input, 'timeouts', game.moves.length),
    ...readMoveIndexes(input, 'standIns', game.moves.length),
    ...(deadline !== undefined && { deadline: deadline as number | null }),
    ...(meta !== undefined && { meta: meta as Json }),
  };
}

/** A release that reads only version 1 would play such a record as another game. */
function refuseKeysOfVersion2({ options, resignations }: Fields): void {
  const { rules, startPosition }: Fields = Object(options);
  const { penalty }: Fields = Object(rules);
  for (const [key, value] of Object.entries({ penalty, startPosition, resignations })) {
    const isUnused = (value ?? 'gringo') === 'gringo' || (Array.isArray(value) && value.length === 0);
    if (!isUnused) failRecord(`The record has "${key}", which needs "version": 2.`);
  }
}

function refuseLaterRule({ options }: Fields): void {
  const { rules }: Fields = Object(options);
  const rule = Object.keys(hasFields(rules) ? rules : {}).find((key) => !RULE_KEYS.includes(key));
  if (rule === undefined) return;
  const name = /^\w{1,32}$/.test(rule) ? `the rule "${rule}"` : 'a rule';
  throw new GringoError('unsupported-version', `The record has ${name}, which this release does not know.`);
}

/** Some stores drop an empty list, or write null for it. With its key misspelt, part of a game would be lost. */
function listAt(input: Fields, key: string): unknown {
  const slip =
    input[key] === undefined && Object.keys(input).find((each) => each !== key && isSlipFor(each, key));
  if (slip) failRecord(`The record has "${slip}" where it needs "${key}".`);
  return input[key] ?? [];
}

/** In version 1 an app may have stored its own data under these keys, so there a wrong one is ignored. */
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
