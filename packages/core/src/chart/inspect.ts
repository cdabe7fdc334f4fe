import type { InspectionEvent, Observer, SnapshotFrom } from 'xstate';
import { failOptions } from '../model/error.js';
import { hasFields } from '../model/input.js';
import { type Move, readMove } from '../model/move.js';
import { assertViewer, MAX_SEATS, type Seat, type Viewer } from '../model/seat.js';
import type { GameState } from '../model/state.js';
import { travellerChooses } from '../rules/penalty.js';
import { viewFor } from '../view/view-for.js';
import { chartDefinition } from './definition.js';
import { type GringoMachine, gringoMachine, stateOf } from './machine.js';

/** What xstate takes as its `inspect` option, such as the `inspect` of a Stately inspector. */
export type Inspector = Observer<InspectionEvent> | ((event: InspectionEvent) => void);

type GameSnapshot = SnapshotFrom<GringoMachine>;
type Audience = Viewer | 'host';

/**
 * Wraps an xstate inspector so that it sees only what one viewer may. The inspector gets the game as a root
 * actor whose context is that viewer's {@link View}: the chart, each accepted move and resignation, and a snapshot for every
 * state entered, those only passed through included. Refused moves and all other actors are dropped.
 *
 * @param viewer - A seat or `'spectator'`. `'host'` shows the seed and every seat's view.
 * @throws {@link GringoError} `invalid-viewer`.
 * @example
 * ```ts
 * import { gringoMachine, inspectAs } from 'gringo';
 * import { createActor } from 'xstate';
 *
 * const inspect = inspectAs('spectator', (message) => console.log(message.type));
 * createActor(gringoMachine, { input: { players: 3 }, inspect }).start();
 * ```
 */
export function inspectAs(viewer: Viewer | 'host', inspect: Inspector): (event: InspectionEvent) => void {
  if (viewer !== 'host') assertViewer(viewer, MAX_SEATS);
  if (typeof inspect !== 'function' && !hasFields(inspect)) {
    failOptions("inspect must be a function or an observer, such as an inspector's inspect property.");
  }
  const send = typeof inspect === 'function' ? inspect : (event: InspectionEvent) => inspect.next?.(event);
  const mirrors = new WeakMap<object, (message: InspectionEvent) => void>();

  return (message) => {
    const actor = message.actorRef as { sessionId: string; logic?: { config?: unknown } };
    if (actor.logic?.config !== gringoMachine.config) return;
    const mirror = mirrors.get(actor) ?? mirrorGame(actor.sessionId, viewer, send);
    mirrors.set(actor, mirror);
    mirror(message);
  };
}

/**
 * Nothing of a real message is passed on, since its `actorRef`, its input and its microsteps all reach the
 * secrets. Each message is built anew, once the move is known to have been accepted.
 */
function mirrorGame(
  sessionId: string,
  viewer: Audience,
  send: (message: InspectionEvent) => void,
): (message: InspectionEvent) => void {
  let latest: GameSnapshot | undefined;
  let shown: object | undefined;
  let microsteps: GameSnapshot[] = [];
  const actorRef = {
    id: chartDefinition.id,
    sessionId,
    logic: { config: chartDefinition },
    getSnapshot: () => shown,
  };
  const tell = (fields: object): void =>
    send({ actorRef, rootId: sessionId, ...fields } as unknown as InspectionEvent);

  return (message) => {
    if (message.type === '@xstate.microstep') microsteps.push(message.snapshot as GameSnapshot);
    if (message.type !== '@xstate.snapshot') return;

    const [before, after, route] = [latest, message.snapshot as GameSnapshot, microsteps];
    latest = after;
    microsteps = [];
    const state = stateOf(after);
    const event = eventToShow(message.event, before, state, viewer);
    if (!event) return;

    const context = contextFor(state, viewer);
    shown = snapshotToShow(after, context);
    if (!before) {
      // Stately's inspector asks for the first snapshot later, when the game may have moved on.
      const first = shown;
      tell({ type: '@xstate.actor', actorRef: { ...actorRef, getSnapshot: () => first } });
    }
    tell({ type: '@xstate.event', event, sourceRef: undefined });
    for (const step of passedThrough(before ?? after, route)) {
      tell({ type: '@xstate.snapshot', event, snapshot: snapshotToShow(step, context) });
    }
    tell({ type: '@xstate.snapshot', event, snapshot: shown });
  };
}

/** A refused move is not shown: that a card could not be placed would tell what is in the hand. */
function eventToShow(
  event: { type: string; seat?: Seat },
  before: GameSnapshot | undefined,
  { board }: GameState,
  viewer: Audience,
): object | undefined {
  if (event.type === 'xstate.stop') return { type: event.type };
  if (!before) return { type: 'xstate.init' };
  if (before.context.board === board) return undefined;
  if (event.type === 'resign') return { type: event.type, seat: event.seat };
  const move = readMove(event, board.players.length) as Move;
  if (viewer === 'host' || viewer === move.seat) return move;
  if (move.type === 'place') return { ...move, face: null };
  return move.type === 'discard' && travellerChooses(before.context.board) ? { ...move, index: null } : move;
}

/** Stately's inspector ignores microsteps, so without these `elimination` would never light up. */
function passedThrough(start: GameSnapshot, route: readonly GameSnapshot[]): GameSnapshot[] {
  return route
    .slice(0, -1)
    .filter((step, index) => stateOf(step).step !== stateOf(route[index - 1] ?? start).step);
}

function contextFor(state: GameState, viewer: Audience): object {
  if (viewer !== 'host') return viewFor(state, viewer);
  return { options: state.options, views: state.options.players.map((_, seat) => viewFor(state, seat)) };
}

function snapshotToShow({ status, value, output }: GameSnapshot, context: object): object {
  return {
    status,
    value: typeof value === 'string' ? value : { ...value },
    context,
    output: output && { ...output },
    children: {},
    tags: [],
  };
}
