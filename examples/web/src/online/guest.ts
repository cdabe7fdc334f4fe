import type { Guest } from '@gringo/example-server/messages';
import { recall, remember } from '../storage.js';

/** The server is wherever this page came from, behind whatever path. */
export const SERVER_URL = new URL('.', location.href).href.replace(/\/$/, '');

/** For a browser that stores nothing, so that its seat lasts at least as long as the page. */
const inMemory = new Map<string, Guest>();

/** The token stays in this browser, and never in the link, so a reload or a second tab gets the same seat. */
export function keepGuest(gameId: string, guest: Guest): void {
  inMemory.set(gameId, guest);
  remember(`table.${gameId}`, guest.token);
  if (guest.name !== undefined) remember('name', guest.name);
}

export function keptGuest(gameId: string): Guest | undefined {
  const token = recall(`table.${gameId}`);
  return token ? { token, name: recall('name') ?? '' } : inMemory.get(gameId);
}
