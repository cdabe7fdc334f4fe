import { randomUUID } from 'node:crypto';
import { chmodSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';

/**
 * Replaces a file, or the file that a link names, so that a crash or a full disk leaves the old text or the new.
 * It is synchronous, so that Ctrl-C cannot come between its steps and leave the temporary file behind.
 */
export function replaceFile(path: string, text: string, mode: number): void {
  const target = realpathSync(path);
  const temporary = `${target}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    // Unlike the single `write` of write-file-atomic, this fails if the disk takes only a part of the text.
    writeFileSync(temporary, text, { flag: 'wx', mode, flush: true });
    chmodSync(temporary, mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
