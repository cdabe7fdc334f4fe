import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { LIMITS } from './limits.js';
import type { Guest, NewTable } from './messages.js';
import { Refused } from './refused.js';

export const GAME_ID = /^[0-9a-f]{20}$/;

const token = z.string().regex(/^[0-9a-f]{32}$/, 'A token is 32 hex digits');
const name = z
  .string()
  .trim()
  .regex(
    new RegExp(`^\\P{Cc}{0,${LIMITS.nameLength}}$`, 'u'),
    `A name has at most ${LIMITS.nameLength} characters, and no control characters`,
  );

export const guestSchema: z.ZodType<Guest> = z.object({ token, name: name.optional() });

export const newTableSchema: z.ZodType<NewTable> = z.object({
  token,
  name,
  seats: z.int().min(2).max(7),
  level: z.enum(['easy', 'normal', 'hard']),
});

export async function readBody<Body>(request: IncomingMessage, schema: z.ZodType<Body>): Promise<Body> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > LIMITS.messageBytes)
      throw new Refused('bad-request', `A request has at most ${LIMITS.messageBytes} bytes.`);
  }
  const parsed = schema.safeParse(parseJson(bytes.toString()));
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}.`);
  throw new Refused('bad-request', causes.join(' '));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refused('bad-request', 'The request is not JSON.');
  }
}
