import { createReadStream, type Stats } from 'node:fs';
import { lstat, readFile, stat, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { type GameEvent, type GameRecord, type GameState, parseRecord, replay } from '@gringo/core';
import writeFileAtomic from 'write-file-atomic';
import { causeOf } from './cause.js';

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
  let written = format(first);
  const fail = (error: unknown): never => {
    throw new Error(`cannot save ${path}: ${causeOf(error)}`);
  };

  async function create(): Promise<void> {
    if (!(await findPlainFile(path))) await writeFile(path, written, { flag: 'wx', mode: OWNER_ONLY });
    else if (mayReplace) await writeFileAtomic(path, written);
    else throw new Error('The file exists. Go on with it by --resume, or replace it with --force.');
  }

  async function replace(record: GameRecord): Promise<void> {
    const found = await findPlainFile(path);
    if (found && (found.size > MAX_FILE_BYTES || (await readFile(path, 'utf8')) !== written)) {
      throw new Error('Another program has changed the file.');
    }
    const text = format(record);
    await writeFileAtomic(path, text, { mode: found?.mode ?? OWNER_ONLY });
    written = text;
  }

  await create().catch(fail);
  return (record) => replace(record).catch(fail);
}

/** An atomic write would put a plain file in the place of a pipe, a device or a broken link, so those are refused. */
async function findPlainFile(path: string): Promise<Stats | undefined> {
  if (!(await lstat(path).catch(() => undefined))) return undefined;
  const target = await stat(path).catch(() => undefined);
  if (!target?.isFile()) throw new Error('It is not a regular file. Name another with --save.');
  return target;
}

function format(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}
