import { Client, type Room, type SeatReservation } from 'colyseus.js';
import { SILENCE_LIMIT } from '../protocol/limits.js';
import {
  CLIENT_VERSION,
  type Guest,
  type NewTable,
  type Refusal,
  type TableSummary,
} from '../protocol/messages.js';
import { Refused } from '../protocol/refused.js';

export function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** Makes a table with its creator in the first seat, and gives its id. */
export async function createOnlineTable(url: string, table: NewTable): Promise<string> {
  return (await post<{ gameId: string }>(`${url}/tables`, table)).gameId;
}

/** Asks about a table without joining it. With a token, the answer says which seat that token holds. */
export function lookAtTable(url: string, gameId: string, token?: string): Promise<TableSummary> {
  return post(`${url}/tables/${encodeURIComponent(gameId)}/summary`, { token });
}

export async function enterRoom(url: string, gameId: string, guest: Guest): Promise<Room> {
  const reservation = await post<SeatReservation>(`${url}/tables/${encodeURIComponent(gameId)}/join`, {
    ...guest,
    version: CLIENT_VERSION,
  });
  return new Client(url).consumeSeatReservation(reservation);
}

/** Sent as plain text, which spares a browser the preflight request to another process. */
async function post<Answer>(url: string, body: unknown): Promise<Answer> {
  const response = await fetch(url, {
    method: 'POST',
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(SILENCE_LIMIT),
  });
  const answer: unknown = await response.json();
  if (response.ok) return answer as Answer;
  const { code, message } = answer as Refusal;
  throw new Refused(code, message);
}
