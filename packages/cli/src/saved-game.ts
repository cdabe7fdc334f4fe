import { createReadStream, type Stats } from 'node:fs';
import { lstat, readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { type GameEvent, type GameRecord, type GameState, parseRecord, replay } from '@gringo/core';
import { causeOf } from './cause.js';
import { createFile, replaceFile } from './durable-file.js';

/** More than the largest record in UTF-16. Reading stops here, so an endless file cannot fill the memory. */
const MAX_FILE_BYTES = 9 * 1024 * 1024;
/** A saved game holds every secret, so a new file is its owner's alone. */
const OWNER_ONLY = 0o600;

export interface SavedGame {
  readonly record: GameRecord;
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

export async function openGame(path: string): Promise<SavedGame> {
  try {
    const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
    const parsed = parseRecord(bytes);
    if (!parsed.ok) throw new Error(parsed.error.message);
    const played = replay(parsed.record);
    if (!played.ok) throw new Error(played.error.message);
    return { record: parsed.record, state: played.state, events: played.events };
  } catch (error) {
    throw new Error(`cannot open ${path}: ${causeOf(error)}`);
  }
}

/**
 * Writes the game at once, so that a bad path shows before anyone plays, and gives the table's `persist`.
 * Each later write is an atomic replace, and is refused if something else has changed the file meanwhile.
 */
export async function startSaving(
  path: string,
  first: GameRecord,
  mayReplace: boolean,
): Promise<(record: GameRecord) => Promise<void>> {
  let written: string | undefined;

  async function save(record: GameRecord): Promise<void> {
    const text = `${JSON.stringify(record)}\n`;
    try {
      const found = await findPlainFile(path);
      if (found) {
        await checkReplaceable(found);
        replaceFile(path, text, found.mode);
      } else {
        createFile(path, text, OWNER_ONLY);
      }
      written = text;
    } catch (error) {
      throw new Error(`cannot save ${path}: ${causeOf(error)}`);
    }
  }

  async function checkReplaceable({ size }: Stats): Promise<void> {
    if (written === undefined) {
      if (!mayReplace)
        throw new Error('The file exists. Go on with it by --resume, or replace it with --force.');
    } else if (size > MAX_FILE_BYTES || (await readFile(path, 'utf8')) !== written) {
      throw new Error('Another program has changed the file.');
    }
  }

  await save(first);
  return save;
}

/** An atomic write would put a plain file in the place of a pipe, a device or a broken link, so those are refused. */
async function findPlainFile(path: string): Promise<Stats | undefined> {
  if (!(await lstat(path).catch(() => undefined))) return undefined;
  const target = await stat(path).catch(() => undefined);
  if (!target?.isFile()) throw new Error('It is not a regular file. Name another with --save.');
  return target;
}
