import { type Result, refuse } from '../model/error.js';
import { decodeText, utf8Length } from './encoding.js';

const MAX_BYTES = 4 * 1024 * 1024;

/** Reads a record's JSON however an editor or a shell has saved it. */
export function parseJson(input: unknown): Result<{ readonly value: unknown }> {
  const tooLarge = refuse('record-too-large', 'The record is over 4 MB, which no game reaches.');
  // Not `instanceof`, which fails for bytes from another realm, as under Jest.
  if (ArrayBuffer.isView(input)) {
    if (input.byteLength > 2 * MAX_BYTES + 2) return tooLarge;
    const text = decodeText(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
    if (text !== undefined) return parseJson(text);
    return refuse('invalid-record', 'The record is not UTF-8 or UTF-16 text. Save it as UTF-8.');
  }
  if (typeof input !== 'string') return refuse('invalid-record', 'A record must be given as text.');
  const text = input.replace(/^\uFEFF/, '');
  if (text.length > MAX_BYTES || utf8Length(text) > MAX_BYTES) return tooLarge;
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
