import { Protocol } from '@colyseus/core';

const SHORT_STRING = 0xa0;
const LONGER_STRINGS = [0xd9, 0xda];

/**
 * Colyseus's decoder believes the lengths that a frame claims, and a few bytes can claim gigabytes. A message
 * here is a short MessagePack string for its type and at most one string after it, so nothing else gets that far.
 */
export function isSafeToDecode(frame: Buffer): boolean {
  const [kind, typeTag] = frame;
  if (kind !== Protocol.ROOM_DATA) return kind !== Protocol.ROOM_DATA_BYTES;
  if (!isShortString(typeTag)) return false;
  const bodyTag = frame[2 + typeTag - SHORT_STRING];
  return bodyTag === undefined || isShortString(bodyTag) || LONGER_STRINGS.includes(bodyTag);
}

function isShortString(tag: number | undefined): tag is number {
  return tag !== undefined && tag >= SHORT_STRING && tag < SHORT_STRING + 32;
}
