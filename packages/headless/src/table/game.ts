import {
  createGame,
  type GameEvent,
  type GameOptions,
  type GameRecord,
  type GameState,
  GringoError,
  type GringoMachine,
  gringoMachine,
  type Inspector,
  type Json,
  type Move,
  makeRecord,
  replay,
  snapshotOf,
  stateOf,
} from '@gringo/core';
import { type Actor, createActor } from 'xstate';
import type { MoveReport, TableOptions } from './options.js';

/** The game on a table: the statechart actor, and everything stored so far. It holds every secret. */
export class Game {
  state: GameState;
  deadline: number | null;
  readonly moves: Move[];
  readonly events: GameEvent[];
  readonly #meta: string | undefined;
  #actor: Actor<GringoMachine>;

  constructor(options: TableOptions) {
    const { restore } = options;
    const opened = restore === undefined ? undefined : replay(restore);
    if (opened && !opened.ok) throw new GringoError(opened.error.code, opened.error.message);
    this.state = opened?.state ?? createGame(options as GameOptions);
    this.events = [...(opened?.events ?? [])];
    this.moves = restore ? [...makeRecord(restore.options, restore.moves).moves] : [];
    this.deadline = this.isOver ? null : (restore?.deadline ?? null);
    this.#meta = serialiseMeta(options.meta === undefined ? restore?.meta : options.meta);
    this.#actor = this.#startActor();
  }

  get seatCount(): number {
    return this.state.options.players.length;
  }

  get isOver(): boolean {
    return endsGame(this.events);
  }

  /** The record as it would stand after one more move, or as it stands. */
  record(deadline: number | null, ...next: Move[]): GameRecord {
    return {
      ...makeRecord(this.state.options, [...this.moves, ...next]),
      ...(deadline !== null && { deadline }),
      ...(this.#meta !== undefined && { meta: JSON.parse(this.#meta) as Json }),
    };
  }

  /** An actor cannot take a move back, so this comes last, once the move is accepted and stored. */
  commit({ move, events }: MoveReport, deadline: number | null): void {
    this.#actor.send(move);
    this.state = stateOf(this.#actor.getSnapshot());
    this.deadline = deadline;
    this.moves.push(move);
    this.events.push(...events);
  }

  /** xstate takes an inspector when an actor is made, so the game goes on in a new one. */
  inspect(inspect: Inspector): void {
    this.#actor.stop();
    this.#actor = this.#startActor(inspect);
  }

  stop(): void {
    this.#actor.stop();
  }

  #startActor(inspect?: Inspector): Actor<GringoMachine> {
    const { state } = this;
    return createActor(gringoMachine, { input: state.options, snapshot: snapshotOf(state), inspect }).start();
  }
}

export function endsGame(events: readonly GameEvent[]): boolean {
  return events.at(-1)?.type === 'gameWon';
}

/** Kept as text, so that neither the app's object nor a saved record can change it later. */
function serialiseMeta(meta: Json | undefined): string | undefined {
  try {
    return JSON.stringify(meta);
  } catch (cause) {
    throw new GringoError('invalid-options', 'meta must be plain JSON.', { cause });
  }
}
