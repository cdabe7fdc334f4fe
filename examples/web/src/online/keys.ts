// A table's key stays in this browser, and never in the link, so a reload or a second tab gets the same seat.
// Nothing deletes one: a server that does not know a table today may know it again tomorrow.
import { KEY_HEADER } from '@gringo/example-server/messages';
import { keysStartingWith, recall, remember } from '../storage.js';

const PREFIX = 'table.';

export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function keepKey(id: string, key = recall(PREFIX + id) ?? newKey()): void {
  remember(PREFIX + id, key);
}

/** Someone who only looks has no key yet, and any will do. */
export function headersFor(id: string): Record<string, string> {
  return { [KEY_HEADER]: recall(PREFIX + id) ?? newKey() };
}

export function tablesWithKeys(): string[] {
  return keysStartingWith(PREFIX).map((key) => key.slice(PREFIX.length));
}
