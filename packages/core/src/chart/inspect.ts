import type { ActorRefFrom, AnyActorRef, InspectionEvent, SnapshotFrom } from 'xstate';
import type { GameEvent } from '../model/event.js';
import { hasFields } from '../model/input.js';
import { readMove } from '../model/move.js';
import { assertViewer, MAX_SEATS, type Viewer } from '../model/seat.js';
import type { StateId } from '../model/state.js';
import { changesIn } from '../view/changes.js';
import { eventsFor } from '../view/events-for.js';
import { viewFor } from '../view/view-for.js';
import { gringoMachine } from './machine.js';
import type { GringoMachine } from './machine-type.js';
import { checkInspector, type Inspector, type Moment, present, tellInspector } from './presenter.js';
import { stateOf } from './snapshot.js';
import { stepIn } from './state-value.js';

/** An actor of {@link gringoMachine}: a root, or a child of the app's own machine. */
export type GameActor = ActorRefFrom<GringoMachine>;

/**
 * Whose knowledge an inspector gets: a seat's or the spectator's. `'host'` shows the seed and every seat's view.
 * `'all'` adds refused moves, and the app's other actors with the game as their child.
 */
export type Audience = Viewer | 'host' | 'all';

type Snapshot = SnapshotFrom<GringoMachine>;
type Listener = (message: InspectionEvent) => void;

/**
 * Wraps an xstate inspector so that it sees only what one audience may. The inspector gets the chart, each accepted
 * move and resignation, and a snapshot for every state entered, those only passed through included. Its context is
 * the viewer's {@link View}, with that change's events as `happened`. Except for `'all'`, the game is shown as a root,
 * and refused moves and other actors are dropped.
 *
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
export function inspectAs(audience: Audience, inspect: Inspector): (event: InspectionEvent) => void {
  checkAudience(audience, inspect);
  const games = new WeakMap<object, Listener>();
  return (message) => {
    const actor = message.actorRef;
    const known = games.get(actor);
    if (known) known(message);
    else if (!isGame(actor)) {
      if (audience === 'all') tellInspector(inspect, message);
    } else if (message.type === '@xstate.snapshot' && actor.getSnapshot().context?.board) {
      games.set(actor, watchActor(audience, inspect, actor, message.rootId));
    }
  };
}

export function checkAudience(audience: Audience, inspect: Inspector): void {
  if (audience !== 'host' && audience !== 'all') assertViewer(audience, MAX_SEATS);
  checkInspector(inspect);
}

/** Shows the actor's game as it stands, and gives the listener for that actor's later messages. */
export function watchActor(
  audience: Audience,
  inspect: Inspector,
  actor: GameActor,
  rootId = actor.sessionId,
): Listener {
  const { id, sessionId, _parent: parent } = actor;
  const isAll = audience === 'all';
  // The app chose the actor's id, which might say anything.
  const place =
    isAll && parent ? { id, sessionId, rootId, parent } : { id: 'gringo', sessionId, rootId: sessionId };
  let last = actor.getSnapshot();
  let route: StateId[] = [stepIn(last.value).id];
  let source: AnyActorRef | object | undefined;
  const show = present(inspect, place, momentOf(last, [], audience));

  return (message) => {
    if (message.type === '@xstate.event' && isAll) source = message.sourceRef;
    if (message.type !== '@xstate.microstep' && message.type !== '@xstate.snapshot') return;
    const { event } = message;
    const snapshot = message.snapshot as Snapshot;
    const step = stepIn(snapshot.value).id;
    if (step !== route.at(-1)) route.push(step);
    if (message.type === '@xstate.microstep') return;

    const [taken, happened] = [route, snapshot.context.events.slice(last.context.events.length)];
    const hasNewStatus = snapshot.status !== last.status;
    [last, route] = [snapshot, [step]];
    const action = happened.length > 0 && actionToShow(event, happened, audience);
    // A refused move is dropped, since a card that could not be placed would tell what is in the hand.
    const shown = action || (isAll ? event : hasNewStatus && { type: event.type });
    if (shown) show(shown, momentOf(snapshot, happened, audience), taken, source);
  };
}

function isGame(actor: InspectionEvent['actorRef']): actor is GameActor {
  return 'logic' in actor && hasFields(actor.logic) && actor.logic.config === gringoMachine.config;
}

/** A mover, like the host, knows the whole move. Others know what its events tell them, and a blind pick's place. */
function actionToShow(event: object, happened: readonly GameEvent[], audience: Audience): object | undefined {
  const move = readMove(event, MAX_SEATS);
  const isSecret = happened.some(
    (each) => each.type === 'cardPlaced' || (each.type === 'cardLost' && each.picker === each.seat),
  );
  const knowsAll = audience === 'host' || audience === 'all';
  if (typeof move !== 'string' && (knowsAll || !isSecret || audience === move.seat)) return move;
  return changesIn(eventsFor(happened, 'spectator'))[0]?.action;
}

function momentOf(snapshot: Snapshot, happened: readonly GameEvent[], audience: Audience): Moment {
  const state = stateOf(snapshot);
  const { options, board } = state;
  const context =
    audience === 'host' || audience === 'all'
      ? {
          options,
          views: options.players.map((_, seat) => viewFor(state, seat)),
          happened: happened.map((event) => ({ ...event })),
        }
      : { ...viewFor(state, audience), happened: eventsFor(happened, audience) };
  const output = board.victory ? { ...board.victory } : undefined;
  return { step: stepIn(snapshot.value).id, status: snapshot.status, context, output };
}
