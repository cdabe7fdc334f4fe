import { distance } from 'fastest-levenshtein';
import { failOptions } from './error.js';
import { hasFields } from './input.js';

/** From this many letters on, a key that nearly matches is unlikely to be another word, as `speed` is beside `seed`. */
const LONG = 7;

/** Throws for a key that is a slip for a known one. Any other key may be the app's own, and passes. */
export function refuseMisspeltKeys(options: unknown, knownKeys: readonly string[], prefix = ''): void {
  if (!hasFields(options)) return;
  for (const key of Object.keys(options)) {
    if (knownKeys.includes(key) || options[key] === undefined) continue;
    const meant = knownKeys.find((known) => options[known] === undefined && isSlipFor(key, known));
    if (meant) refuseKey(prefix + key, prefix + meant);
  }
}

/** Throws for any key but the known ones, and names the nearest. */
export function refuseUnknownKeys(options: object, knownKeys: readonly string[], prefix: string): void {
  for (const [key, value] of Object.entries(options)) {
    if (knownKeys.includes(key) || value === undefined) continue;
    const typed = key.slice(0, 32).replace(/[^\w-]/g, '?');
    const meant = knownKeys.find((known) => isSlipFor(typed, known) || known.startsWith(typed.toLowerCase()));
    refuseKey(prefix + typed, meant ? prefix + meant : knownKeys.join('", "'));
  }
}

export function refuseKey(typed: string, meant: string): never {
  failOptions(`There is no option "${typed}". Did you mean "${meant}"?`);
}

/** Case, `_` and `-` aside, a slip is the known key itself, most of it, or it with a letter wrong or two swapped. */
export function isSlipFor(key: string, known: string): boolean {
  if (!/^[\w-]{2,32}$/.test(key)) return false;
  const [typed, meant] = [key.toLowerCase().replace(/[_-]/g, ''), known.toLowerCase()];
  if (typed.length >= LONG && meant.startsWith(typed)) return true;
  const edits = distance(typed, meant);
  if (edits === 1) return meant.length >= LONG || (meant.length > 2 && typed.startsWith(meant.slice(0, 2)));
  return edits <= 2 && `${[...typed].sort()}` === `${[...meant].sort()}`;
}
