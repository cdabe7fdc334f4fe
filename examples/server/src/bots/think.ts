import { searchBot } from '@gringo/bots';
import type { BotTurn, Move } from '@gringo/core';

export interface Question extends Omit<BotTurn, 'signal'> {
  readonly timeLimit: number;
  /** After this time, in milliseconds since 1970, nobody is waiting for the answer. */
  readonly expiresAt: number;
}

/** One decision of a hard bot. This runs in a worker thread. */
export async function think({ view, events, timeLimit, expiresAt }: Question): Promise<Move | undefined> {
  return Date.now() < expiresAt ? searchBot({ timeLimit })({ view, events }) : undefined;
}
