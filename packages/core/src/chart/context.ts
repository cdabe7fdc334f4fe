import { createGame } from '../flow/create.js';
import { type Board, type Victory, victoryOf } from '../model/board.js';
import { orThrow } from '../model/error.js';
import type { GameEvent } from '../model/event.js';
import type { Json } from '../model/json.js';
import type { FilledOptions, GameOptions } from '../model/options.js';
import { refuseMisspeltKeys } from '../model/spelling.js';
import type { GameState } from '../model/state.js';
import { copyRecord, withMeta } from '../record/copy.js';
import { type GameRecord, makeRecord } from '../record/record.js';
import { replay } from '../record/replay.js';

/**
 * The input of {@link gringoMachine}: the options of a new game, or a record to `restore`, which wins over them.
 * `meta` is the app's own JSON, at most 3 MB, for the record. By default, it is the restored record's.
 */
export type GameInput = { readonly meta?: Json } & (
  | (GameOptions & { readonly restore?: GameRecord })
  | (Partial<GameOptions> & { readonly restore: GameRecord })
);

/** The output of {@link gringoMachine}. */
export interface GameOutput extends Victory {
  /** The whole game, with every secret. An actor that began from {@link snapshotOf} has none. */
  readonly record: GameRecord;
}

/** The context of {@link gringoMachine}. It holds every secret, so read it through {@link stateOf} and {@link recordOf}. */
export interface GameContext {
  /** The options with every default filled in, the seed included. */
  readonly options: FilledOptions;
  /** @internal */
  readonly board: Board;
  /**
   * The game so far, or `null` if the actor began from a bare state.
   *
   * @internal
   */
  readonly record: GameRecord | null;
  /**
   * All that the record tells, or without one all that has happened since.
   *
   * @internal
   */
  readonly events: readonly GameEvent[];
}

/** A game, and how it got there. */
export interface Past {
  readonly state: GameState;
  readonly record: GameRecord;
  readonly events: readonly GameEvent[];
}

/** Deals a new game, or replays a saved one. */
export function openInput(input: GameInput): Past {
  refuseMisspeltKeys(input, ['restore', 'meta']);
  if (hasNoRecord(input)) {
    const state = createGame(input);
    return { state, record: withMeta(makeRecord(state.options, []), input.meta), events: [] };
  }
  const past = openRecord(input.restore);
  return { ...past, record: withMeta(past.record, input.meta) };
}

/** A deadline is a table's, so the actor keeps none. */
export function openRecord(saved: unknown): Past {
  const { deadline: _, ...record } = copyRecord(saved);
  const { state, events } = orThrow(replay(record));
  return { state, record, events };
}

export function contextOf({
  state: { options, board },
  record,
  events,
}: Pick<GameContext, 'record' | 'events'> & Pick<Past, 'state'>): GameContext {
  return { options, board, record, events };
}

export function outputOf({ board, record }: GameContext): GameOutput {
  return Object.assign({ ...victoryOf(board) }, record && { record: copyRecord(record) });
}

function hasNoRecord(input: GameInput): input is GameInput & GameOptions {
  return input?.restore === undefined;
}
