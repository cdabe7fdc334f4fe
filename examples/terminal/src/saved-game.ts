import { createReadStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { type GameEvent, type GameRecord, type GameState, parseRecord, replay } from '@gringo/core';
import writeFileAtomic from 'write-file-atomic';

/** More than the largest record in UTF-16. Reading stops here, so an endless file cannot fill the memory. */
const MAX_FILE_BYTES = 9 * 1024 * 1024;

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
  await (mayReplace
    ? writeFileAtomic(path, written)
    : writeFile(path, written, { flag: 'wx', mode: 0o600 })
  ).catch(fail);

  async function replace(record: GameRecord): Promise<void> {
    const found = await readFile(path, 'utf8').catch(() => written);
    if (found !== written) throw new Error('Another program has changed the file.');
    const text = format(record);
    await writeFileAtomic(path, text);
    written = text;
  }
  return (record) => replace(record).catch(fail);
}

function format(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

function causeOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === 'EEXIST') return 'The file exists. Go on with it by --resume, or replace it with --force.';
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}
