import type { Seat, View } from '@gringo/core';
import { assertOption, hasMethods } from '../connection/arguments.js';
import type { Connection, Snapshot } from '../connection/connection.js';
import { createListeners } from '../connection/listeners.js';
import { refusal } from '../connection/refusals.js';
import { logError } from '../connection/report.js';
import type { Table } from './table.js';

/** A connection for several people at one screen. Its `resign`, if any, is for the person whose hand is shown. */
export interface SharedDevice extends Connection {
  /** Shows the hand of the person in `waitingFor`, until their move. With nobody waited for, it does nothing. */
  readonly show: () => void;
  /** Hides the hand again. */
  readonly hide: () => void;
}

/**
 * Lets several people play at one screen. It gives the spectator's view, with `waitingFor` in the snapshot, until
 * that person calls `show()`. `hide()` or their move ends that.
 *
 * Turning cards over and the blind pick need no hand, so everyone watches: the spectator's view then offers the
 * moves of the first person to act. One person alone always has their own view.
 *
 * @param seats - The seats of the people at the screen.
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options`, or `invalid-viewer` for a seat that is not at the table.
 * @example
 * ```ts
 * import { createTable, sharedDevice } from 'gringo/headless';
 *
 * const device = sharedDevice(createTable({ players: 2 }), [0, 1]);
 * console.log(device.getSnapshot().waitingFor); // 0
 * device.show();
 * await device.send({ type: 'place', face: 'night' });
 * console.log(device.getSnapshot().waitingFor); // 1
 * ```
 */
export function sharedDevice(table: Pick<Table, 'seat' | 'spectator'>, seats: readonly Seat[]): SharedDevice {
  assertOption(hasMethods(table, 'seat', 'spectator'), 'sharedDevice needs a table from createTable.');
  assertOption(Array.isArray(seats), "sharedDevice needs a list of the people's seats, such as [0, 1].");
  const people = new Map(seats.map((seat) => [seat, table.seat(seat)]));
  const spectator = table.spectator();
  const [first = spectator] = people.values();
  if (people.size < 2) return { ...first, show() {}, hide() {} };

  /** The turn for which `show` was called. It lapses by itself when the game moves on. */
  let shownTurn: { readonly seat: Seat; readonly moveCount: number } | undefined;
  let cached: { readonly from: Snapshot; readonly snapshot: Snapshot } | undefined;

  function personToAct(): Seat | undefined {
    const { view, status } = spectator.getSnapshot();
    return status === 'open' ? view.toAct.find((seat) => people.has(seat)) : undefined;
  }

  /** The connection of the person whose hand is on show. */
  function holder(): Connection | undefined {
    const isShown =
      shownTurn?.moveCount === spectator.getSnapshot().view.moveCount && shownTurn.seat === personToAct();
    return isShown && shownTurn ? people.get(shownTurn.seat) : undefined;
  }

  function publicSnapshot(from: Snapshot): Snapshot {
    const seat = personToAct();
    if (seat === undefined) return from;
    if (needsHand(from.view)) return { ...from, waitingFor: seat };
    const { legalMoves } = table.seat(seat).getSnapshot().view;
    return { ...from, view: { ...from.view, legalMoves } };
  }

  function getSnapshot(): Snapshot {
    const from = spectator.getSnapshot();
    if (cached?.from !== from) cached = { from, snapshot: publicSnapshot(from) };
    return holder()?.getSnapshot() ?? cached.snapshot;
  }

  /** While a hand is hidden, its owner's moves go to the spectator's connection, whose refusal tells nothing. */
  function mover(named: Seat | undefined): Connection {
    if (needsHand(spectator.getSnapshot().view)) return holder() ?? spectator;
    const seat = named ?? personToAct();
    return (seat !== undefined && people.get(seat)) || spectator;
  }

  const { subscribe, notify } = createListeners(getSnapshot, logError, () => {
    const subscription = spectator.subscribe(() => notify());
    return () => subscription.unsubscribe();
  });

  return {
    getSnapshot,
    subscribe,
    send: (move, options) => mover(move?.seat).send(move, options),
    ...(first.resign && { resign: async () => (await holder()?.resign?.()) ?? refusal('wrong-seat') }),
    show() {
      const { view, waitingFor } = getSnapshot();
      if (waitingFor !== undefined) shownTurn = { seat: waitingFor, moveCount: view.moveCount };
      notify();
    },
    hide() {
      shownTurn = undefined;
      notify();
    },
  };
}

/** Decided from the spectator's view: skipping a hand-over for someone with one kind of card would tell on them. */
function needsHand({ step }: View): boolean {
  return step === 'placement' || step === 'auction' || step === 'ownChoice';
}
