// What the host and the client say to each other. docs/online.md describes it for a client written by hand.
import type { ErrorCode, Result } from '@gringo/core';
import type { Snapshot } from '@gringo/headless';

/** The table after one change, with only that change's events. */
export type Change = Pick<Snapshot, 'view' | 'events' | 'bots' | 'standIns'>;

/** How far a client has followed a game. It names this in the query of each later request. */
export interface Cursor {
  /** The stored version that it knows. */
  readonly version: number;
  /** How many changes it has heard, counted from the deal. */
  readonly after: number;
}

/** Takes a client to the cursor that it holds. */
export interface Update extends Cursor {
  /** The host's time. */
  readonly now: number;
  readonly deadline: number | null;
  /** The latest changes, of which the last has the number `after`. */
  readonly changes: readonly Change[];
  /** Present when the one change has every event so far, and replaces what the client knew. */
  readonly welcome?: { readonly canResign: boolean; readonly missed: number };
}

export type Action =
  | { readonly type: 'move'; readonly move: unknown; readonly at?: unknown }
  | { readonly type: 'resign' }
  | { readonly type: 'takeBack' };

/** A client numbers what it sends from 1, under a random name of its own, so that a repeat is known for one. */
export type Receipt = { readonly sender: string; readonly number: number };

/** The reply to a POST. */
export interface Answer {
  readonly result: Result;
  readonly update: Update;
}

/** The body of every reply whose status is not 200. */
export interface Refusal {
  readonly code: ErrorCode;
  readonly message: string;
}

/** A stream says something at least this often, so that a client can tell a quiet game from a dead line. */
export const HEARTBEAT = 5000;
