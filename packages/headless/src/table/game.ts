import {
  createGame,
  type GameEvent,
  type GameOptions,
  type GameRecord,
  type GameState,
  GringoError,
  type Json,
  type Move,
  makeRecord,
  type Resignation,
  replay,
} from '@gringo/core';
import { type Change, endsGame } from './change.js';
import type { TableOptions } from './options.js';

/** The lists of a record that grow as the game goes on. */
interface History {
  readonly moves: Move[];
  readonly resignations: Resignation[];
  readonly timeouts: number[];
  readonly standIns: number[];
}

/** Each move gives exactly one of these. */
const MOVE_EVENTS: readonly GameEvent['type'][] = [
  'cardPlaced',
  'bidMade',
  'passed',
  'cardRevealed',
  'cardLost',
];

/** The game on a table: everything stored so far. It holds every secret. */
export class Game {
  state: GameState;
  deadline: number | null;
  readonly events: GameEvent[];
  readonly #history: History;
  readonly #meta: string | undefined;

  constructor(options: TableOptions) {
    const { restore, meta = restore?.meta } = options;
    const opened = restore === undefined ? undefined : replay(restore);
    if (opened && !opened.ok) throw new GringoError(opened.error.code, opened.error.message);
    this.state = opened?.state ?? createGame(options as GameOptions);
    this.events = [...(opened?.events ?? [])];
    this.deadline = this.isOver ? null : (restore?.deadline ?? null);
    this.#history = readHistory(
      restore ? makeRecord(this.state.options, restore.moves ?? []).moves : [],
      this.events,
    );
    this.#meta = serialiseMeta(meta);
  }

  get seatCount(): number {
    return this.state.options.players.length;
  }

  get moveCount(): number {
    return this.#history.moves.length;
  }

  get isOver(): boolean {
    return endsGame(this.events);
  }

  /** The record as it stands, or as it would stand after a change. */
  record(deadline: number | null, change?: Change): GameRecord {
    const history = copyHistory(this.#history);
    if (change) addTo(history, change);
    const { moves, resignations, timeouts, standIns } = history;
    return {
      ...makeRecord(this.state.options, moves, resignations),
      ...(timeouts.length > 0 && { timeouts }),
      ...(standIns.length > 0 && { standIns }),
      ...(deadline !== null && { deadline }),
      ...(this.#meta !== undefined && { meta: JSON.parse(this.#meta) as Json }),
    };
  }

  commit(change: Change, deadline: number | null): void {
    this.state = change.state;
    this.deadline = deadline;
    this.events.push(...change.events);
    addTo(this.#history, change);
  }
}

function addTo({ moves, resignations, timeouts, standIns }: History, change: Change): void {
  if (change.mark) (change.mark === 'timeRanOut' ? timeouts : standIns).push(moves.length);
  if (change.moved) moves.push(change.moved.move);
  if (change.resigned) resignations.push({ seat: change.resigned.seat, at: moves.length });
}

function copyHistory({ moves, resignations, timeouts, standIns }: History): History {
  return {
    moves: [...moves],
    resignations: [...resignations],
    timeouts: [...timeouts],
    standIns: [...standIns],
  };
}

/** Read from the replayed events, so that what `replay` has dropped or ignored in a record is not saved again. */
function readHistory(moves: readonly Move[], events: readonly GameEvent[]): History {
  const history: History = { moves: [...moves], resignations: [], timeouts: [], standIns: [] };
  let at = 0;
  for (const event of events) {
    if (event.type === 'playerResigned') history.resignations.push({ seat: event.seat, at });
    if (event.type === 'timeRanOut') history.timeouts.push(at);
    if (event.type === 'botStoodIn') history.standIns.push(at);
    if (MOVE_EVENTS.includes(event.type)) at += 1;
  }
  return history;
}

/** Kept as text, so that neither the app's object nor a saved record can change it later. */
function serialiseMeta(meta: Json | undefined): string | undefined {
  try {
    return JSON.stringify(meta);
  } catch (cause) {
    throw new GringoError('invalid-options', 'meta must be plain JSON.', { cause });
  }
}
