import {
  type GameEvent,
  type GameRecord,
  type GameState,
  gringoMachine,
  inspectAs,
  replay,
  snapshotOf,
  stateOf,
} from '@gringo/core';
import { chartStepOf } from '@gringo/example-server/messages';
import { createActor } from 'xstate';
import { extendTrail, type Trail } from '../chart/trail.js';

export interface Moment {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  /** The events of the last move alone. */
  readonly news: readonly GameEvent[];
  readonly trail: Trail | undefined;
}

/** A game after some of its moves. The last of them runs on the statechart, to see which way it goes. */
export function momentOf(record: GameRecord, moveCount: number): Moment {
  const before = replay(record, Math.max(0, moveCount - 1));
  if (!before.ok) throw new Error(before.error.message);
  let trail: Trail | undefined;
  const news: GameEvent[] = [];
  const inspect = inspectAs('spectator', (message) => {
    const step = chartStepOf(message);
    if (step) trail = extendTrail(trail, step);
  });
  const actor = createActor(gringoMachine, {
    input: record.options,
    snapshot: snapshotOf(before.state),
    inspect,
  }).start();
  actor.on('*', (event) => news.push(event));
  const move = record.moves[moveCount - 1];
  if (move) actor.send(move);
  return { state: stateOf(actor.getSnapshot()), events: [...before.events, ...news], news, trail };
}
