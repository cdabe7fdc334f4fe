import type { Snapshot, SnapshotFrom } from 'xstate';
import { failOptions } from '../model/error.js';
import type { Fields } from '../model/input.js';
import type { GameState } from '../model/state.js';
import { copyRecord } from '../record/copy.js';
import type { GameRecord } from '../record/record.js';
import type { Past } from './context.js';
import { snapshotAt } from './logic.js';
import { gringoMachine } from './machine.js';
import type { GringoMachine } from './machine-type.js';
import { stepIn } from './state-value.js';

const NO_SNAPSHOT = "That is not a snapshot of gringoMachine. Get one from an actor's getSnapshot().";
const NO_PAST =
  'This actor began from snapshotOf(state), so it has no past. Start it with { input: { restore: record } } instead.';

/**
 * The game inside a snapshot of the statechart, for {@link viewFor} and the other pure functions.
 *
 * @example
 * ```ts
 * import { gringoMachine, stateOf, viewFor } from 'gringo';
 * import { createActor } from 'xstate';
 *
 * const actor = createActor(gringoMachine, { input: { players: 3 } }).start();
 * const view = viewFor(stateOf(actor.getSnapshot()), 0);
 * ```
 */
export function stateOf(snapshot: SnapshotFrom<GringoMachine>): GameState {
  if (!snapshot?.context?.board) failOptions(NO_SNAPSHOT);
  const { options, board } = snapshot.context;
  return { options, step: stepIn(snapshot.value).id, board };
}

/**
 * The record inside a snapshot of the statechart, live or persisted. It is a copy, and holds every secret.
 *
 * @throws {@link GringoError} `invalid-options` for an actor that began from {@link snapshotOf}, which has no past.
 * @example
 * ```ts
 * import { gringoMachine, recordOf } from 'gringo';
 * import { createActor } from 'xstate';
 *
 * const actor = createActor(gringoMachine, { input: { players: 3 } }).start();
 * actor.send({ type: 'place', seat: 0, face: 'day' });
 * const resumed = createActor(gringoMachine, { input: { restore: recordOf(actor.getSnapshot()) } }).start();
 * ```
 */
export function recordOf(snapshot: SnapshotFrom<GringoMachine> | Snapshot<unknown>): GameRecord {
  const { record, board }: Fields = Object(Object(snapshot).context);
  return record ? copyRecord(record) : failOptions(board ? NO_PAST : NO_SNAPSHOT);
}

/** For a table: the actor's own lists, which it must not change. */
export function pastOf(snapshot: SnapshotFrom<GringoMachine>): Past {
  const state = stateOf(snapshot);
  const { record, events } = snapshot.context;
  return record ? { state, record, events } : failOptions(NO_PAST);
}

/**
 * The way back from {@link stateOf}: a snapshot from which an actor goes on with a game. A state has no past, so
 * such an actor has no record and cannot seat a table. To keep those, give `{ restore: record }` as the input.
 *
 * @example
 * ```ts
 * import { createGame, gringoMachine, snapshotOf } from 'gringo';
 * import { createActor } from 'xstate';
 *
 * const state = createGame({ players: 3 });
 * const actor = createActor(gringoMachine, { input: state.options, snapshot: snapshotOf(state) }).start();
 * ```
 */
export function snapshotOf(state: GameState): SnapshotFrom<GringoMachine> {
  return snapshotAt(gringoMachine, { state, record: null, events: [] });
}
