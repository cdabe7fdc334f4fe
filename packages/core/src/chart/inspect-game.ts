import { createActor } from 'xstate';
import type { GameAction } from '../model/move.js';
import type { GameState } from '../model/state.js';
import { type Audience, checkAudience, watchActor } from './inspect.js';
import { gringoMachine } from './machine.js';
import type { Inspector } from './presenter.js';
import { snapshotOf } from './snapshot.js';

/** A game that an inspector is watching. */
export interface InspectedGame {
  /** Shows a move or a resignation, and where it leads. One that the rules refuse is not shown. */
  readonly send: (action: GameAction) => void;
  /** Shows that the game has been stopped before its end. */
  readonly stop: () => void;
}

/**
 * Shows a game to an xstate inspector, for a program that plays through {@link applyMove} and so has no actor. It
 * starts one at `state`, and the inspector gets the same messages as from {@link inspectAs}.
 *
 * @throws {@link GringoError} `invalid-viewer` or `invalid-options`.
 * @example
 * ```ts
 * import { createGame, inspectGame } from 'gringo';
 *
 * const watched = inspectGame('spectator', (message) => console.log(message.type), createGame({ players: 3 }));
 * watched.send({ type: 'place', seat: 0, face: 'day' });
 * ```
 */
export function inspectGame(audience: Audience, inspect: Inspector, state: GameState): InspectedGame {
  checkAudience(audience, inspect);
  const snapshot = snapshotOf(state);
  const actor = createActor(gringoMachine, { input: state.options, snapshot }).start();
  actor.system.inspect(watchActor(audience, inspect, actor));
  return {
    send(action) {
      if (typeof action?.type === 'string' && actor.getSnapshot().can(action)) actor.send(action);
    },
    stop: () => actor.stop(),
  };
}
