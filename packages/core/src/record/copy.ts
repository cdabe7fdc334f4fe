import { failOptions, GringoError, orThrow } from '../model/error.js';
import type { Json } from '../model/json.js';
import { readRecord } from './read.js';
import { type GameRecord, MAX_RECORD_LENGTH } from './record.js';

/** It leaves a megabyte of a record for the game itself. */
const MAX_META_LENGTH = 3_145_728;

/** A checked copy that shares nothing with the record, and has its keys in the format's order. */
export function copyRecord(record: unknown): GameRecord {
  const { meta, ...game } = orThrow(readRecord(record)).record;
  return withMeta(game, meta, MAX_RECORD_LENGTH);
}

/** Gives the record a copy of the app's data. It throws for data that `parseRecord` could not give back. */
export function withMeta(record: GameRecord, meta: Json | undefined, limit = MAX_META_LENGTH): GameRecord {
  const text = stringify(meta);
  if (text === undefined) return record;
  if (text.length > limit)
    failOptions('meta must be at most 3 MB as JSON, so that the saved game can be opened.');
  return { ...record, meta: JSON.parse(text) };
}

function stringify(meta: Json | undefined): string | undefined {
  try {
    return JSON.stringify(meta);
  } catch (cause) {
    throw new GringoError('invalid-options', 'meta must be plain JSON.', { cause });
  }
}
