import type { BotLevel } from '@gringo/bots';
import type { Continent, Seat } from '@gringo/core';

export { LIMITS } from './limits.js';

/** Who is asking. The token is 128 random bits in hex, made by the player's device; it is the key to a seat. */
export interface Guest {
  readonly token: string;
  /** Without a name, a guest takes no free seat and only watches. */
  readonly name?: string;
}

export interface NewTable extends Guest {
  readonly name: string;
  readonly seats: number;
  readonly level: BotLevel;
}

export interface LobbySeat {
  readonly continent: Continent;
  readonly name: string | null;
  readonly holder: 'present' | 'away' | 'bot' | 'free';
}

/** The room as one client sees it. */
export interface Lobby {
  readonly started: boolean;
  /** The client's own seat, or `null` for a spectator. */
  readonly seat: Seat | null;
  readonly seats: readonly LobbySeat[];
  readonly mayStart: boolean;
  /** The server's clock, against which deadlines are set. */
  readonly now: number;
  /** The addresses of all live processes, to try when this one dies. */
  readonly addresses: readonly string[];
}

/** What the live statechart needs of a spectator's inspector message. */
export interface ChartStep {
  readonly moveCount: number;
  readonly move: string;
  readonly value: string | Readonly<Record<string, string>>;
}

/** Why the server says no: only `server-full` and `storage-failed` are worth another try. */
export interface Refusal {
  readonly code: 'bad-request' | 'table-not-found' | 'server-full' | 'table-full' | 'storage-failed';
  readonly message: string;
}

/** WebSocket close codes, beside the standard 1009 for a message that is too large. */
export const CLOSE = {
  reopen: 4100,
  tooFast: 4101,
  tooManyTabs: 4102,
  tableFull: 4103,
  malformed: 4104,
  damaged: 4105,
} as const;

/** Takes the chart's step out of an inspector's snapshot message, whose context is a view. */
export function chartStepOf(message: { readonly type: string }): ChartStep | undefined {
  if (message.type !== '@xstate.snapshot') return undefined;
  const { event, snapshot } = message as unknown as {
    event: { type: string };
    snapshot: { value: ChartStep['value']; context: { moveCount: number } };
  };
  return { moveCount: snapshot.context.moveCount, move: event.type, value: snapshot.value };
}
