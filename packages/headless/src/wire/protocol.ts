import type { Result } from '@gringo/core';
import { isObject } from '../connection/arguments.js';
import type { Snapshot } from '../connection/connection.js';

export const PROTOCOL_VERSION = 1;

/** What this client understands beyond the first release. */
export const PLAYER_FEATURES = ['resign', 'skull'];

const MAX_PLAYER_BYTES = 4096;

export type PlayerMessage =
  | { readonly type: 'hello'; readonly version: number; readonly features?: readonly string[] }
  | { readonly type: 'move'; readonly id: number; readonly move: unknown; readonly at?: unknown }
  | { readonly type: 'resign'; readonly id: number }
  | { readonly type: 'ping'; readonly id: number }
  | { readonly type: 'bye' };

export type HostMessage =
  | {
      readonly type: 'welcome';
      readonly version: number;
      readonly features?: readonly string[];
      readonly snapshot: Snapshot;
    }
  | { readonly type: 'unsupported'; readonly version: number }
  /** Its `events` are only the new ones. */
  | { readonly type: 'update'; readonly snapshot: Snapshot }
  | { readonly type: 'result'; readonly id: number; readonly result: Result }
  | { readonly type: 'bye' };

type Fields = Readonly<Record<string, unknown>>;

/** Gives nothing for a message that is malformed or too large. */
export function parsePlayerMessage(text: string): PlayerMessage | undefined {
  if (text.length > MAX_PLAYER_BYTES || utf8Length(text) > MAX_PLAYER_BYTES) return undefined;
  const message = parseFields(text);
  const { type, version, features, id } = message;
  const isSound =
    type === 'bye' ||
    (type === 'hello' && typeof version === 'number' && isOptionalList(features)) ||
    ((type === 'move' || type === 'resign' || type === 'ping') && Number.isInteger(id));
  return isSound ? (message as PlayerMessage) : undefined;
}

/** Gives nothing for a malformed message. Whatever a welcome of another version holds, it is `unsupported`. */
export function parseHostMessage(text: string): HostMessage | undefined {
  const message = parseFields(text);
  const { type, version, features, snapshot, id, result } = message;
  if (
    typeof version === 'number' &&
    (type === 'unsupported' || (type === 'welcome' && version !== PROTOCOL_VERSION))
  ) {
    return { type: 'unsupported', version };
  }
  const isSound =
    type === 'bye' ||
    (type === 'welcome' &&
      version === PROTOCOL_VERSION &&
      isOptionalList(features) &&
      isSnapshot(snapshot)) ||
    (type === 'update' && isSnapshot(snapshot)) ||
    (type === 'result' && Number.isInteger(id) && isResult(result));
  return isSound ? (message as HostMessage) : undefined;
}

function isSnapshot(value: unknown): boolean {
  const { view, events, deadline, status, bots } = fieldsOf(value);
  const { players, toAct, legalMoves, moveCount } = fieldsOf(view);
  return (
    [players, toAct, legalMoves].every(Array.isArray) &&
    Number.isInteger(moveCount) &&
    Array.isArray(events) &&
    events.every((event) => typeof fieldsOf(event).type === 'string') &&
    (deadline === null || typeof deadline === 'number') &&
    isOptionalList(bots) &&
    (status === 'open' || status === 'closed')
  );
}

function isResult(value: unknown): boolean {
  const { ok, error } = fieldsOf(value);
  const { code, message } = fieldsOf(error);
  return ok === true || (ok === false && typeof code === 'string' && typeof message === 'string');
}

function isOptionalList(value: unknown): boolean {
  return value === undefined || Array.isArray(value);
}

/** Counted here, because some runtimes have no TextEncoder. Each half of a surrogate pair takes two bytes. */
function utf8Length(text: string): number {
  const twoBytesOrMore = text.match(/[\u0080-\uffff]/g)?.length ?? 0;
  const threeBytes = text.match(/[\u0800-\ud7ff\ue000-\uffff]/g)?.length ?? 0;
  return text.length + twoBytesOrMore + threeBytes;
}

function parseFields(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

function fieldsOf(value: unknown): Fields {
  return isObject(value) ? value : {};
}
