import type { InspectionEvent, Observer } from 'xstate';
import { applyMoveAlong } from '../flow/apply.js';
import { resignAlong } from '../flow/resign.js';
import { type Step, stepOf } from '../flow/steps.js';
import { failOptions } from '../model/error.js';
import { hasFields } from '../model/input.js';
import { type Move, readMove } from '../model/move.js';
import { assertViewer, MAX_SEATS, type Seat, type Viewer } from '../model/seat.js';
import type { GameState } from '../model/state.js';
import { travellerChooses } from '../rules/penalty.js';
import { viewFor } from '../view/view-for.js';
import { chartDefinition, stateValueOf } from './definition.js';

/** What xstate takes as its `inspect` option, such as the `inspect` of a Stately inspector. */
export type Inspector = Observer<InspectionEvent> | ((event: InspectionEvent) => void);

/** A game that an inspector is watching. */
export interface InspectedGame {
  /** Shows a move or a resignation, and where it leads. One that the rules refuse is not shown. */
  readonly send: (action: Move | { readonly type: 'resign'; readonly seat: Seat }) => void;
  /** Shows that the game has been stopped before its end. */
  readonly stop: () => void;
}

type Audience = Viewer | 'host';

let gamesInspected = 0;

/**
 * Shows a game to an xstate inspector without running an actor, for a program that plays through {@link applyMove}.
 * The inspector gets the same messages as from {@link inspectAs}, starting at once with `state`.
 *
 * @param viewer - A seat or `'spectator'`. `'host'` shows the seed and every seat's view.
 * @throws {@link GringoError} `invalid-viewer` or `invalid-options`.
 * @example
 * ```ts
 * import { createGame, inspectGame } from 'gringo';
 *
 * const watched = inspectGame('spectator', (message) => console.log(message.type), createGame({ players: 3 }));
 * watched.send({ type: 'place', seat: 0, face: 'day' });
 * ```
 */
export function inspectGame(viewer: Viewer | 'host', inspect: Inspector, state: GameState): InspectedGame {
  checkInspector(viewer, inspect);
  gamesInspected += 1;
  return mirrorGame(viewer, inspect, state, `gringo:${gamesInspected}`);
}

export function checkInspector(viewer: Audience, inspect: Inspector): void {
  if (viewer !== 'host') assertViewer(viewer, MAX_SEATS);
  if (typeof inspect !== 'function' && !hasFields(inspect)) {
    failOptions("inspect must be a function or an observer, such as an inspector's inspect property.");
  }
}

/** Plays its own copy of a game, and builds each message from what the viewer may know. */
export function mirrorGame(
  viewer: Audience,
  inspect: Inspector,
  start: GameState,
  sessionId: string,
): InspectedGame {
  let state = start;
  let shown = snapshotToShow(stepOf(state), state, viewer);
  const actorRef = {
    id: chartDefinition.id,
    sessionId,
    logic: { config: chartDefinition },
    getSnapshot: () => shown,
  };

  function tell(fields: object): void {
    const message = { actorRef, rootId: sessionId, ...fields } as unknown as InspectionEvent;
    if (typeof inspect === 'function') inspect(message);
    else inspect.next?.(message);
  }

  function show(event: object, passedThrough: readonly Step[] = []): void {
    const snapshots = [...passedThrough.map((step) => snapshotToShow(step, state, viewer)), shown];
    tell({ type: '@xstate.event', event, sourceRef: undefined });
    for (const snapshot of snapshots) tell({ type: '@xstate.snapshot', event, snapshot });
  }

  // Stately's inspector asks for the first snapshot later, when the game may have moved on.
  const first = shown;
  tell({ type: '@xstate.actor', actorRef: { ...actorRef, getSnapshot: () => first } });
  show({ type: 'xstate.init' });

  return {
    send(action) {
      const route = [stepOf(state)];
      const isResignation = action?.type === 'resign';
      const result = isResignation
        ? resignAlong(state, action.seat, route)
        : applyMoveAlong(state, action, route);
      // That a card could not be placed would tell what is in the hand.
      if (!result.ok || shown.status !== 'active') return;
      const event = isResignation
        ? { type: action.type, seat: action.seat }
        : moveToShow(action, state, viewer);
      state = result.state;
      shown = snapshotToShow(stepOf(state), state, viewer);
      // Stately's inspector ignores microsteps, so without these snapshots `elimination` would never light up.
      show(
        event,
        route.slice(1, -1).filter((step, index) => step !== route[index]),
      );
    },
    stop() {
      if (shown.status !== 'active') return;
      shown = { ...shown, status: 'stopped' };
      show({ type: 'xstate.stop' });
    },
  };
}

function moveToShow(accepted: Move, { board }: GameState, viewer: Audience): object {
  const move = readMove(accepted, board.players.length) as Move;
  if (viewer === 'host' || viewer === move.seat) return move;
  if (move.type === 'place') return { ...move, face: null };
  return move.type === 'discard' && travellerChooses(board) ? { ...move, index: null } : move;
}

function snapshotToShow(step: Step, state: GameState, viewer: Audience): { readonly status: string } {
  const { options, board } = state;
  const victory = step.phase === 'victory' ? board.victory : null;
  const snapshot = {
    status: victory ? 'done' : 'active',
    value: stateValueOf(step),
    context:
      viewer === 'host'
        ? { options, views: options.players.map((_, seat) => viewFor(state, seat)) }
        : viewFor(state, viewer),
    output: victory ? { ...victory } : undefined,
    children: {},
    tags: [],
  };
  return snapshot;
}
