import { type GameState, gringoMachine, type Inspector, inspectAs, snapshotOf } from '@gringo/core';
import { createActor } from 'xstate';
import { runSafely } from '../connection/report.js';
import type { Change } from './change.js';
import type { Settings } from './settings.js';

/** The statechart that an inspector watches. */
export interface InspectedChart {
  readonly start: () => void;
  readonly follow: (change: Change) => void;
  readonly stop: () => void;
}

/**
 * A table needs the next state before it stores a move, and an actor cannot take a move back. So the table plays
 * through `applyMove`, and runs an actor only for an inspector, on the moves that have been stored.
 */
export function createInspectedChart(
  state: GameState,
  inspector: Inspector,
  settings: Settings,
): InspectedChart {
  const filtered = inspectAs(settings.inspectAs, inspector);
  const inspect: Inspector = (event) => runSafely(() => filtered(event), settings.report);
  const actor = createActor(gringoMachine, { input: state.options, snapshot: snapshotOf(state), inspect });
  return {
    start: () => void actor.start(),
    follow({ moved, resigned }) {
      if (moved) actor.send(moved.move);
      if (resigned) actor.send({ type: 'resign', seat: resigned.seat });
    },
    stop: () => void actor.stop(),
  };
}
