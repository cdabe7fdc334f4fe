import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { LIMITS } from '../protocol/limits.js';
import type { Guest, NewTable } from '../protocol/messages.js';
import { Refused } from '../protocol/refused.js';
import { nameSchema } from '../seating/names.js';
import { levelSchema } from '../seating/online-record.js';

const token = z.string().regex(/^[0-9a-f]{32}$/, 'A token is 32 hex digits');

export const summarySchema: z.ZodType<Partial<Guest>> = z.object({ token: token.optional() });

export const joinSchema: z.ZodType<Guest & { readonly version?: number }> = z.object({
  token,
  name: nameSchema.optional(),
  version: z.int().optional(),
});

export const newTableSchema: z.ZodType<NewTable> = z.object({
  token,
  name: nameSchema,
  seats: z.int().min(2).max(7),
  level: levelSchema,
  penalty: z.enum(['gringo', 'skull']).optional(),
  turnTimeout: z.int().min(LIMITS.shortestTurn).max(LIMITS.longestTurn).optional(),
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
