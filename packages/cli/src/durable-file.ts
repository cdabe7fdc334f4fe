// These are synchronous, so that Ctrl-C cannot come between their steps and leave a temporary file behind.
import { randomUUID } from 'node:crypto';
import { chmodSync, closeSync, fsyncSync, openSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import stubborn from 'stubborn-fs';

/** Windows refuses a rename for as long as a virus scanner or an indexer has the file open. */
const rename = (from: string, to: string): void => stubborn.retry.renameSync({ timeout: 2000 })(from, to);

/** How Windows, some network drives and a folder that may not be listed say that a folder cannot be synced. */
const CANNOT_SYNC = ['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP', 'EACCES'];

/** Makes a file that outlasts a power cut. Fails if there is one. */
export function createFile(path: string, text: string, mode: number): void {
  writeFileSync(path, text, { flag: 'wx', mode, flush: true });
  syncFolderOf(path);
}

/** Replaces a file, or the file that a link names, so that a crash or a full disk leaves the old text or the new. */
export function replaceFile(path: string, text: string, mode: number): void {
  const target = realpathSync(path);
  const temporary = `${target}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    // Unlike the single `write` of write-file-atomic or atomically, this fails if the disk takes only a part.
    writeFileSync(temporary, text, { flag: 'wx', mode, flush: true });
    chmodSync(temporary, mode);
    rename(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
  syncFolderOf(target);
}

/** A file's name is part of its folder, so a new name is not on the disk until the folder is. */
function syncFolderOf(path: string): void {
  let folder: number | undefined;
  try {
    folder = openSync(dirname(path), 'r');
    fsyncSync(folder);
  } catch (error) {
    if (!CANNOT_SYNC.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  } finally {
    if (folder !== undefined) closeSync(folder);
  }
}
