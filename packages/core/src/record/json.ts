import { type Result, refuse } from '../model/error.js';

const MAX_BYTES = 4 * 1024 * 1024;

/** Reads a record's JSON however an editor or a shell has saved it. */
export function parseJson(input: unknown): Result<{ readonly value: unknown }> {
  const tooLarge = refuse('record-too-large', 'The record is over 4 MB, which no game reaches.');
  if (input instanceof Uint8Array) {
    if (input.length > 2 * MAX_BYTES + 2) return tooLarge;
    const text = decode(input);
    if (text !== undefined) return parseJson(text);
    return refuse('invalid-record', 'The record is not UTF-8 or UTF-16 text. Save it as UTF-8.');
  }
  if (typeof input !== 'string') return refuse('invalid-record', 'A record must be given as text.');
  const text = input.replace(/^\uFEFF/, '');
  if (text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES) return tooLarge;
  if (text.trim() === '') return refuse('invalid-record', 'The record is empty.');
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch (error) {
    // The parser's own message may quote the text, with its secrets and control characters.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const where = position ? `: see line ${text.slice(0, Number(position)).split('\n').length}` : '';
    return refuse('invalid-record', `The record is not valid JSON${where}.`);
  }
}

/** Windows PowerShell saves UTF-16. A record starts with ASCII, so its first two bytes tell, mark or no mark. */
function decode(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  let encoding = 'utf-8';
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) encoding = 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) encoding = 'utf-16be';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
