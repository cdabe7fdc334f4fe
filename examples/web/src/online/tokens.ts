// A table's token stays in this browser, and never in the link, so a reload or a second tab gets the same seat.
import { forget, keysStartingWith, recall, remember } from '../storage.js';

const PREFIX = 'table.';

export function keptToken(gameId: string): string | undefined {
  return recall(PREFIX + gameId) ?? undefined;
}

export function keepToken(gameId: string, token: string): void {
  remember(PREFIX + gameId, token);
}

export function forgetToken(gameId: string): void {
  forget(PREFIX + gameId);
}

export function tablesWithTokens(): string[] {
  return keysStartingWith(PREFIX).map((key) => key.slice(PREFIX.length));
}
