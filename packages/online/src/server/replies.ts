import { type ErrorCode, GringoError } from '@gringo/core';
import type { Report } from '@gringo/headless/internal';
import type { Refusal } from '../protocol/messages.js';
import { UnsureWrite } from './store.js';

/** What a player is told. The error itself may name a card or a database, so it goes only to `onError`. */
const FAILURES = {
  forbidden: { status: 403, message: 'This is not yours to see.' },
  'not-found': { status: 404, message: 'There is no such game.' },
  'invalid-record': { status: 500, message: 'The stored game is damaged.' },
  'unsupported-version': { status: 500, message: 'A later release of Gringo has stored this game.' },
  'storage-failed': { status: 503, message: 'The store has failed.' },
} as const satisfies Partial<Record<ErrorCode, unknown>>;

/** Reports an error that is the host's own trouble, and words it for a player. */
export function refusalOf(
  error: unknown,
  report: Report,
): Refusal & { readonly code: keyof typeof FAILURES } {
  const isKnown = error instanceof GringoError && Object.hasOwn(FAILURES, error.code);
  const code = isKnown ? (error.code as keyof typeof FAILURES) : 'storage-failed';
  const { status, message } = FAILURES[code];
  if (status >= 500) report(error);
  return { code, message };
}

export function failureReply(error: unknown, report: Report): Response {
  const refusal = refusalOf(error, report);
  const headers = error instanceof UnsureWrite ? { 'retry-after': '1' } : undefined;
  return jsonReply(refusal, FAILURES[refusal.code].status, headers);
}

export function jsonReply(body: unknown, status = 200, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify(body), {
    status,
    headers: { 'content-type': 'application/json', 'cache-control': 'no-store', ...headers },
  });
}

export function streamReply(body: ReadableStream<Uint8Array>): Response {
  return new Response(body, {
    headers: {
      'content-type': 'text/event-stream',
      // Compression middleware and nginx would otherwise hold changes back until their buffers fill.
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  });
}
