import { hasFields } from './input.js';

/**
 * Warns on the console of each key that looks like a slip for a known one, such as `toucans` for `toucansToWin`.
 * Every Gringo function that takes options does this. Other unknown keys may be the app's own, and get no warning.
 *
 * @param prefix - Goes before each key in the warning, as in `'rules.'`.
 * @example
 * ```ts
 * import { warnOfMisspeltKeys } from 'gringo';
 *
 * warnOfMisspeltKeys({ roomname: 'Kitchen' }, ['roomName']); // Gringo ignores "roomname". Did you mean "roomName"?
 * ```
 */
export function warnOfMisspeltKeys(options: unknown, knownKeys: readonly string[], prefix = ''): void {
  if (!hasFields(options)) return;
  for (const key of Object.keys(options)) {
    if (knownKeys.includes(key)) continue;
    const meant = knownKeys.find((known) => isSlipFor(key, known) && options[known] === undefined);
    if (meant) warnOfKey(prefix + key, prefix + meant);
  }
}

export function warnOfKey(typed: string, meant: string): void {
  globalThis.console?.warn(`Gringo ignores "${typed}". Did you mean "${meant}"?`);
}

/** Case, `_` and `-` aside, a slip is the known key itself, its beginning, or it with a letter wrong or two swapped. */
export function isSlipFor(key: string, known: string): boolean {
  if (!/^[\w-]{3,32}$/.test(key)) return false;
  const [typed, meant] = [key.toLowerCase().replace(/[_-]/g, ''), known.toLowerCase()];
  let same = 0;
  while (same < typed.length && typed[same] === meant[same]) same++;
  if (same === typed.length) return same >= Math.min(3, meant.length - 1);
  const [a, b] = [typed.slice(same), meant.slice(same)];
  const isOneOff = a.slice(1) === b.slice(1) || a === b.slice(1) || a.slice(1) === b;
  return meant.length > 3 && (isOneOff || a === `${b[1]}${b[0]}${b.slice(2)}`);
}
