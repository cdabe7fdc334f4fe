import type { GameRecord } from '@gringo/core';
import {
  type Command,
  KEY_HEADER,
  type Lobby,
  type NewTable,
  type Refusal,
} from '@gringo/example-server/messages';
import { addGame } from '../games/store.js';
import { headersFor, keepKey, newKey } from './keys.js';
import { addNotes, notesOn } from './notes.js';
import { gameUrl, SERVER_URL } from './server-url.js';

/** The server's refusal, or the error of a request that got no answer. */
export type Problem = Partial<Refusal>;

const PATIENCE_MS = 8000;

export async function createTable(wanted: NewTable): Promise<string> {
  const key = newKey();
  const lobby = await request<Lobby>(`${SERVER_URL}/tables`, { [KEY_HEADER]: key }, wanted);
  keepKey(lobby.id, key);
  return lobby.id;
}

/** Without a command it only looks, which does not count as being at the table. */
export async function askTable(id: string, command?: Command): Promise<Lobby> {
  const lobby = await request<Lobby>(
    `${SERVER_URL}/tables/${encodeURIComponent(id)}`,
    headersFor(id),
    command,
  );
  const { stage, seats, date } = lobby;
  if (lobby.seat !== null) addNotes(id, { last: { stage, seats, date } });
  return lobby;
}

/** Adds each finished game to this browser's list, once. Says whether none is left to fetch. */
export async function collectGames({ id, played }: Lobby): Promise<boolean> {
  for (const { id: game, bots } of played) {
    if (notesOn(id).collected?.[game] !== undefined) continue;
    const listedAs = await request<GameRecord>(`${gameUrl(game)}?record`, headersFor(id)).then(
      (record) => addGame({ ...record, meta: { bots } }),
      ({ code }: { readonly code?: string }) => (code === 'not-found' ? '' : undefined),
    );
    if (listedAs === undefined) return false;
    addNotes(id, { collected: { ...notesOn(id).collected, [game]: listedAs } });
  }
  return true;
}

/** A 404 would end a game's connection for good. The table says whether the game is gone, and it may come back. */
export async function fetchGame(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (response.status === 404) throw new Error('The server does not know this game now.');
  return response;
}

async function request<Answer>(
  url: string,
  headers: Record<string, string>,
  body?: unknown,
): Promise<Answer> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const answer = await response.json();
  if (!response.ok) throw answer;
  return answer;
}
