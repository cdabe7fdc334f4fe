import type { ErrorCode, Result } from '@gringo/core';

const MESSAGES = {
  'table-closed': 'The table is closed.',
  'wrong-seat': 'A connection moves for its own seat only, and a spectator for none.',
  'stale-move': 'The game has moved on. Choose again from the latest view.',
  'storage-failed':
    'Saving failed, so this may or may not have counted. Look at the table, and try again if it is not there.',
  disconnected: 'The connection to the table is lost.',
} as const satisfies Partial<Record<ErrorCode, string>>;

export function refusal(code: keyof typeof MESSAGES): Extract<Result, { ok: false }> {
  return { ok: false, error: { code, message: MESSAGES[code] } };
}
