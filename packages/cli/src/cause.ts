import { getSystemErrorMap } from 'node:util';

/** An error in words: "no such file or directory" rather than "ENOENT". */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}
