import type { GameRecord } from '@gringo/core';
import type { Process } from './processes.js';

/** How one person reaches their seat, at any of the processes. */
export interface Place {
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
}

/** A deployment to soak: processes that share one store. The players know nothing else of it. */
export interface Target {
  /** Starts one more process, whose `found` is its address. */
  readonly startServer: () => Promise<Process>;
  /** Starts a game of four people, through the process at this address. */
  readonly createGame: (url: string) => Promise<{ readonly game: string; readonly places: readonly Place[] }>;
  /** Crashes the store, if it is a program of its own, and brings it back after the outage. */
  readonly restartStore?: (outageMs: number) => Promise<void>;
  readonly record: (game: string) => Promise<GameRecord | undefined>;
  /** The game of each call of `onEnd`, if the target counts them. */
  readonly ends?: () => readonly string[];
  readonly stop: () => Promise<void>;
}

export interface TargetOptions {
  readonly turnTimeout: number;
}
