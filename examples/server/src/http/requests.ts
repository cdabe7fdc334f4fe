import { createHash } from 'node:crypto';
import type { HonoRequest } from 'hono';
import { z } from 'zod';
import { type Command, KEY_HEADER, LIMITS, type NewTable, Refusal } from '../protocol/messages.js';

const name = z
  .string()
  .trim()
  .regex(
    new RegExp(`^\\P{Cc}{0,${LIMITS.nameLength}}$`, 'u'),
    `A name has at most ${LIMITS.nameLength} characters, and no control characters`,
  );

export const newTableSchema: z.ZodType<NewTable> = z.object({
  name,
  seats: z.int().min(2).max(7),
  level: z.enum(['easy', 'normal', 'hard']),
  penalty: z.enum(['gringo', 'skull']).optional(),
  turnTimeout: z.int().min(LIMITS.shortestTurn).max(LIMITS.longestTurn).optional(),
});

export const commandSchema: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['stay', 'start']) }),
  z.object({ type: z.literal('sit'), name }),
  z.object({ type: z.literal('free-seat'), seat: z.int() }),
  z.object({ type: z.enum(['rematch', 'rematch-now']), after: z.int() }),
]);

/** The site has no accounts: a guest is the hash of their key. */
export function guestOf(request: HonoRequest): string {
  const key = request.header(KEY_HEADER) ?? '';
  if (!/^[0-9a-f]{32}$/.test(key)) throw new Refusal('bad-request', `${KEY_HEADER} must be 32 hex digits.`);
  return createHash('sha256').update(key).digest('hex');
}

export async function readBody<Body>(request: HonoRequest, schema: z.ZodType<Body>): Promise<Body> {
  const body: unknown = await request.json().catch(() => {
    throw new Refusal('bad-request', 'The request is not JSON.');
  });
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const causes = parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}.`);
  throw new Refusal('bad-request', causes.join(' '));
}
