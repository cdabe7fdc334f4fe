import type { Result } from '@gringo/core';
import type { Snapshot } from '../connection/connection.js';

export const PROTOCOL_VERSION = 1;

const MAX_PLAYER_BYTES = 4096;

export type PlayerMessage =
  | { readonly type: 'hello'; readonly version: number }
  | { readonly type: 'move'; readonly id: number; readonly move: unknown; readonly at?: unknown }
  | { readonly type: 'bye' };

export type HostMessage =
  | { readonly type: 'welcome'; readonly version: number; readonly snapshot: Snapshot }
  | { readonly type: 'unsupported'; readonly version: number }
  /** Its `events` are only the new ones. */
  | { readonly type: 'update'; readonly snapshot: Snapshot }
  | { readonly type: 'result'; readonly id: number; readonly result: Result }
  | { readonly type: 'bye' };

type Fields = Readonly<Record<string, unknown>>;

/** Gives nothing for a message that is malformed or too large. */
export function parsePlayerMessage(text: string): PlayerMessage | undefined {
  if (text.length > MAX_PLAYER_BYTES || new TextEncoder().encode(text).length > MAX_PLAYER_BYTES)
    return undefined;
  const message = parseFields(text);
  const { type, version, id } = message;
  const isSound =
    type === 'bye' ||
    (type === 'hello' && typeof version === 'number') ||
    (type === 'move' && Number.isInteger(id));
  return isSound ? (message as PlayerMessage) : undefined;
}

/** Gives nothing for a malformed message. Whatever a welcome of another version holds, it is `unsupported`. */
export function parseHostMessage(text: string): HostMessage | undefined {
  const message = parseFields(text);
  const { type, version, snapshot, id, result } = message;
  if (
    typeof version === 'number' &&
    (type === 'unsupported' || (type === 'welcome' && version !== PROTOCOL_VERSION))
  ) {
    return { type: 'unsupported', version };
  }
  const isSound =
    type === 'bye' ||
    (type === 'welcome' && version === PROTOCOL_VERSION && isSnapshot(snapshot)) ||
    (type === 'update' && isSnapshot(snapshot)) ||
    (type === 'result' && Number.isInteger(id) && isResult(result));
  return isSound ? (message as HostMessage) : undefined;
}

function isSnapshot(value: unknown): boolean {
  const { view, events, deadline, status } = fieldsOf(value);
  const { players, toAct, legalMoves, moveCount } = fieldsOf(view);
  return (
    [players, toAct, legalMoves].every(Array.isArray) &&
    Number.isInteger(moveCount) &&
    Array.isArray(events) &&
    events.every((event) => typeof fieldsOf(event).type === 'string') &&
    (deadline === null || typeof deadline === 'number') &&
    (status === 'open' || status === 'closed')
  );
}

function isResult(value: unknown): boolean {
  const { ok, error } = fieldsOf(value);
  const { code, message } = fieldsOf(error);
  return ok === true || (ok === false && typeof code === 'string' && typeof message === 'string');
}

function parseFields(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}
