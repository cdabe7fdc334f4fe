import type { Clock } from '@gringo/headless';
import { after } from '@gringo/headless/internal';
import * as v from 'valibot';
import type { Action, Cursor, Receipt } from '../protocol/messages.js';

const MAX_BYTES = 4096;
const BODY_TIMEOUT = 5000;

const receipt = {
  receipt: v.optional(
    v.object({
      sender: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
      number: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    }),
  ),
};

/** The table checks the move itself. */
const MessageSchema = v.variant('type', [
  v.object({ type: v.literal('move'), move: v.unknown(), at: v.optional(v.unknown()), ...receipt }),
  v.object({ type: v.literal('resign'), ...receipt }),
  v.object({ type: v.literal('takeBack'), ...receipt }),
]);

export type Message = Action & { readonly receipt?: Receipt };

export interface BadRequest {
  readonly status: number;
  readonly message: string;
}

export function readCursor(query: URLSearchParams): Cursor | undefined {
  const [version, heard] = [query.get('version') ?? '', query.get('after') ?? ''];
  return /^\d+$/.test(version) && /^\d+$/.test(heard)
    ? { version: Number(version), after: Number(heard) }
    : undefined;
}

export async function readMessage(request: Request, clock: Clock): Promise<Message | BadRequest> {
  // Another site's form can send `text/plain; application/json`, but not this.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    return { status: 415, message: 'The body must be application/json.' };
  }
  try {
    const text = await readText(request, clock);
    return typeof text === 'string' ? v.parse(MessageSchema, JSON.parse(text)) : text;
  } catch {
    return { status: 400, message: "The body must be JSON whose type is 'move', 'resign' or 'takeBack'." };
  }
}

async function readText(request: Request, clock: Clock): Promise<string | BadRequest> {
  const tooLarge = { status: 413, message: 'The body is over 4 kB.' };
  if (Number(request.headers.get('content-length')) > MAX_BYTES) return tooLarge;
  const reader = request.body?.getReader();
  if (!reader) return '';
  const stop = (): void => void reader.cancel().catch(() => {});
  let isLate = false;
  const cancelTimer = after(clock, BODY_TIMEOUT, () => {
    isLate = true;
    stop();
  });
  try {
    const decoder = new TextDecoder();
    let [text, size] = ['', 0];
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.byteLength;
      if (size > MAX_BYTES) {
        stop();
        return tooLarge;
      }
      text += decoder.decode(chunk.value, { stream: true });
    }
    return isLate ? { status: 408, message: `The body has not ended in ${BODY_TIMEOUT / 1000} s.` } : text;
  } finally {
    cancelTimer();
  }
}
