// What a machine's config cannot say: that a game may begin in any state, and is stored as its record alone.
import type { AnyActorScope, SnapshotFrom } from 'xstate';
import { stepOf } from '../flow/steps.js';
import type { Fields } from '../model/input.js';
import type { GameState } from '../model/state.js';
import { contextOf, type GameContext, openInput, openRecord, outputOf } from './context.js';
import type { GringoMachine } from './machine-type.js';
import { stateValueOf } from './state-value.js';
import { ticketOf } from './ticket.js';

type Snapshot = SnapshotFrom<GringoMachine>;
type Game = Pick<GameContext, 'record' | 'events'> & { readonly state: GameState };

/** Overrides the machine's own methods of `ActorLogic`. */
export function withSavedGames(machine: GringoMachine): GringoMachine {
  const { getInitialSnapshot, getPersistedSnapshot, restoreSnapshot, transition } = machine;
  const provide = machine.provide.bind(machine);
  /** xstate starts a restored child only if it is active, so one that has ended or failed hides that until it starts. */
  const endings = new WeakMap<Snapshot, Snapshot['status']>();

  function open(scope: AnyActorScope, read: () => Game): Snapshot {
    if (!scope?.self._parent) return snapshotAt(machine, read());
    const snapshot = attempt(() => snapshotAt(machine, read()));
    endings.set(snapshot, snapshot.status);
    return Object.assign(snapshot, { status: 'active' });
  }

  function attempt(make: () => Snapshot): Snapshot {
    try {
      return make();
    } catch (error) {
      return machine.resolveState({ value: 'placement', context: {} as GameContext, status: 'error', error });
    }
  }

  // An invoke takes no snapshot, so a saved game comes in as the input.
  machine.getInitialSnapshot = (scope, input) =>
    input?.restore === undefined ? getInitialSnapshot(scope, input) : open(scope, () => openInput(input));

  machine.getPersistedSnapshot = (snapshot, options) => {
    const { record } = snapshot.context;
    if (!record) return getPersistedSnapshot(snapshot, options);
    return getPersistedSnapshot({ ...snapshot, context: { record } as GameContext }, options);
  };

  machine.restoreSnapshot = (persisted, scope) => {
    const { record, board }: Fields = Object(Object(persisted).context);
    return board && !record ? restoreSnapshot(persisted, scope) : open(scope, () => openRecord(record));
  };

  machine.start = (snapshot) => {
    if (endings.get(snapshot) === 'error') throw snapshot.error;
    if (endings.get(snapshot) === 'done') Object.assign(snapshot, { status: 'done' });
  };

  machine.transition = (snapshot, event, scope) =>
    ticketOf(event)?.admit() === false ? snapshot : transition(snapshot, event, scope);

  // `provide` makes a new machine, which `useActorRef` does with any that it is given.
  machine.provide = (implementations) => withSavedGames(provide(implementations));
  return machine;
}

/** The snapshot of a game as it stands. Nothing is entered or emitted on the way there. */
export function snapshotAt(machine: GringoMachine, game: Game): Snapshot {
  const value = stateValueOf(stepOf(game.state));
  const context = contextOf(game);
  return machine.resolveState({
    value,
    context,
    output: context.board.victory ? outputOf(context) : undefined,
  });
}
