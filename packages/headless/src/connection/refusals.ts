import type { ErrorCode, Result } from '@gringo/core';

const MESSAGES = {
  'table-closed': 'The table is closed.',
  'wrong-seat': 'A connection moves for its own seat only, and a spectator for none.',
  'stale-move': 'The game has moved on. Choose again from the latest view.',
  'storage-failed': 'The move could not be stored, so it was not made. Try again.',
  disconnected: 'The connection to the table is lost.',
} as const satisfies Partial<Record<ErrorCode, string>>;

export function refusal(code: keyof typeof MESSAGES): Extract<Result, { ok: false }> {
  return { ok: false, error: { code, message: MESSAGES[code] } };
}
