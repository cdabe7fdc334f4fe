import { LONE_SURROGATES } from '../model/input.js';

// Written with the language alone, because Jest's jsdom and React Native lack TextEncoder or TextDecoder.

/** Small enough to pass as the arguments of one call. */
const CHUNK = 4096;

export function utf8Length(text: string): number {
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0) as number;
    bytes += 1 + Number(code > 0x7f) + Number(code > 0x7ff) + Number(code > 0xffff);
  }
  return bytes;
}

/**
 * Gives nothing for bytes that are not text. Windows PowerShell saves UTF-16. A record starts with ASCII, so its first
 * two bytes tell the encoding, with or without a byte-order mark.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return decodeUtf16(bytes, true);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return decodeUtf16(bytes, false);
  try {
    const escaped = fromCodes(bytes).replace(
      /[%\x80-\xff]/g,
      (byte) => `%${byte.charCodeAt(0).toString(16)}`,
    );
    return decodeURIComponent(escaped);
  } catch {
    return undefined;
  }
}

function decodeUtf16(bytes: Uint8Array, isLittleEndian: boolean): string | undefined {
  if (bytes.length % 2 !== 0) return undefined;
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = fromCodes(
    new Uint16Array(bytes.length / 2).map((_, index) => data.getUint16(2 * index, isLittleEndian)),
  );
  return text.search(LONE_SURROGATES) < 0 ? text : undefined;
}

function fromCodes(codes: Uint8Array | Uint16Array): string {
  let text = '';
  for (let start = 0; start < codes.length; start += CHUNK) {
    text += String.fromCharCode(...codes.subarray(start, start + CHUNK));
  }
  return text;
}
