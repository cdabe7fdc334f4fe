import type { Result } from '@gringo/core';
import * as v from 'valibot';
import type { Snapshot } from '../connection/connection.js';

export const PROTOCOL_VERSION = 1;

const MAX_PLAYER_LENGTH = 4096;

export type PlayerMessage =
  | { readonly type: 'hello'; readonly version: number }
  | { readonly type: 'move'; readonly id: number; readonly move?: unknown; readonly at?: unknown }
  | { readonly type: 'resign' | 'takeBack' | 'ping'; readonly id: number }
  | { readonly type: 'bye' };

export type HostMessage =
  | {
      readonly type: 'welcome';
      readonly version: number;
      /** The requests that this connection takes, besides a move. */
      readonly features: readonly string[];
      readonly snapshot: Snapshot;
    }
  | { readonly type: 'unsupported'; readonly version: number }
  /** Its `events` are only the new ones. */
  | { readonly type: 'update'; readonly snapshot: Snapshot }
  | { readonly type: 'result'; readonly id: number; readonly result: Result }
  | { readonly type: 'bye' };

const playerMessage: v.GenericSchema<unknown, PlayerMessage> = /* @__PURE__ */ playerSchema();
const hostMessage: v.GenericSchema = /* @__PURE__ */ hostSchema();

/** Gives nothing for a message that is malformed or too long. */
export function parsePlayerMessage(text: string): PlayerMessage | undefined {
  if (text.length > MAX_PLAYER_LENGTH) return undefined;
  const { success, output } = v.safeParse(playerMessage, text);
  return success ? output : undefined;
}

/** Gives nothing for a malformed message. The host is trusted for what a view and its events hold. */
export function parseHostMessage(text: string): HostMessage | undefined {
  const { success, output } = v.safeParse(hostMessage, text);
  return success ? (output as HostMessage) : undefined;
}

// The schemas are made in functions, so that a bundler can drop them from a program that has no wire.

function playerSchema(): v.GenericSchema<unknown, PlayerMessage> {
  const id = v.pipe(v.number(), v.integer());
  const message = v.variant('type', [
    v.object({ type: v.literal('hello'), version: v.number() }),
    v.object({ type: v.literal('move'), id, move: v.optional(v.unknown()), at: v.optional(v.unknown()) }),
    v.object({ type: v.picklist(['resign', 'takeBack', 'ping']), id }),
    v.object({ type: v.literal('bye') }),
  ]);
  return v.pipe(v.string(), v.parseJson(), message);
}

function hostSchema(): v.GenericSchema {
  const [integer, list] = [v.pipe(v.number(), v.integer()), v.array(v.unknown())];
  const snapshot = v.looseObject({
    view: v.looseObject({ players: list, toAct: list, legalMoves: list, moveCount: integer }),
    events: v.array(v.looseObject({ type: v.string() })),
    deadline: v.nullable(v.number()),
    status: v.picklist(['open', 'closed']),
    bots: v.optional(list),
    standIns: v.optional(list),
  });
  const result = v.variant('ok', [
    v.object({ ok: v.literal(true) }),
    v.object({ ok: v.literal(false), error: v.looseObject({ code: v.string(), message: v.string() }) }),
  ]);
  const welcome = v.literal('welcome');
  const message = v.union([
    v.object({ type: v.literal('update'), snapshot }),
    v.object({ type: v.literal('result'), id: integer, result }),
    v.object({
      type: welcome,
      version: v.literal(PROTOCOL_VERSION),
      features: v.array(v.string()),
      snapshot,
    }),
    // Whatever a welcome of another version holds, it is `unsupported`.
    v.pipe(
      v.object({ type: welcome, version: v.pipe(v.number(), v.notValue(PROTOCOL_VERSION)) }),
      v.transform(({ version }) => ({ type: 'unsupported', version })),
    ),
    v.object({ type: v.literal('unsupported'), version: v.number() }),
    v.object({ type: v.literal('bye') }),
  ]);
  return v.pipe(v.string(), v.parseJson(), message);
}
