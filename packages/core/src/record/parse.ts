import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { type Result, refuse } from '../model/error.js';
import { readRecord } from './read.js';
import { type GameRecord, MAX_RECORD_BYTES, MAX_RECORD_LENGTH } from './record.js';

const TOO_LARGE = 'The record is over 4 MB, which no game reaches.';
const NOT_UNICODE = 'The record is not UTF-8 or UTF-16 text with a byte-order mark. Save it as UTF-8.';

/**
 * Reads a stored record. A byte-order mark, line endings, indentation, key order and unknown keys make no
 * difference. It checks the shape only: {@link replay} finds an illegal move.
 *
 * @param text - The record's text, or a file's bytes: in UTF-8, or in UTF-16 with its byte-order mark.
 * @returns The record, or `invalid-record`, `unsupported-version` or `record-too-large` (over 4 MB of text).
 * @example
 * ```ts
 * import { parseRecord } from 'gringo';
 *
 * const parsed = parseRecord('{"format":"gringo","version":1,"options":{"players":2,"seed":7},"moves":[]}');
 * console.log(parsed.ok ? parsed.record.moves.length : parsed.error.message);
 * ```
 */
export function parseRecord(text: string | Uint8Array): Result<{ readonly record: GameRecord }> {
  // Not `instanceof`, which fails for bytes from another realm, as under Jest.
  if (ArrayBuffer.isView(text))
    return parseBytes(new Uint8Array(text.buffer, text.byteOffset, text.byteLength));
  if (typeof text !== 'string') return refuse('invalid-record', 'A record must be given as text.');
  const json = text.replace(/^\uFEFF/, '');
  if (json.length > MAX_RECORD_LENGTH) return refuse('record-too-large', TOO_LARGE);
  if (json.trim() === '') return refuse('invalid-record', 'The record is empty.');
  if (json.slice(0, 2).includes('\0')) return refuse('invalid-record', NOT_UNICODE);
  try {
    return readRecord(JSON.parse(json));
  } catch (error) {
    // The parser's own message may quote the text, with its secrets and control characters.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const where = position ? `: see line ${json.slice(0, Number(position)).split('\n').length}` : '';
    return refuse('invalid-record', `The record is not valid JSON${where}.`);
  }
}

function parseBytes(bytes: Uint8Array): ReturnType<typeof parseRecord> {
  if (bytes.length > MAX_RECORD_BYTES) return refuse('record-too-large', TOO_LARGE);
  try {
    return parseRecord(new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes));
  } catch {
    return refuse('invalid-record', NOT_UNICODE);
  }
}
