import type { Seat } from '@gringo/core';
import type { Connection, Snapshot, Table } from '@gringo/headless';
import { useCallback, useMemo, useState, useSyncExternalStore } from 'react';

interface Screen {
  readonly connection: Connection;
  /** The person whom the device must be passed to, and what to call once they have it. */
  readonly waitingFor?: Seat;
  readonly onReady: () => void;
}

/**
 * Chooses whose connection the screen shows. One person always has their own. People who share the device see
 * the spectator's, except during the turn of someone who has said that they are looking alone.
 */
export function useScreen(table: Table, people: readonly Seat[]): Screen {
  const spectator = table.spectator();
  const subscribe = useCallback(
    (listener: () => void) => spectator.subscribe(listener).unsubscribe,
    [spectator],
  );
  const { view } = useSyncExternalStore(subscribe, spectator.getSnapshot, spectator.getSnapshot);
  const [readyAt, setReadyAt] = useState<number>();
  const onReady = (): void => setReadyAt(view.moveCount);
  const [onlyPerson] = people.length === 1 ? people : [];
  const actor = view.toAct.find((seat) => people.includes(seat));
  const inTheOpen = useMemo(
    () => (actor === undefined ? spectator : withMovesOf(table.seat(actor), spectator)),
    [table, spectator, actor],
  );

  if (onlyPerson !== undefined) return { connection: table.seat(onlyPerson), onReady };
  const needsHand = actor !== undefined && (view.phase === 'placement' || view.phase === 'auction');
  if (!needsHand) return { connection: inTheOpen, onReady };
  return readyAt === view.moveCount
    ? { connection: table.seat(actor), onReady }
    : { connection: spectator, waitingFor: actor, onReady };
}

/** Turning over and picking cards need no secret, so everyone can watch while one seat does it. */
function withMovesOf(seat: Connection, spectator: Connection): Connection {
  const merged = new WeakMap<Snapshot, Snapshot>();
  function getSnapshot(): Snapshot {
    const shown = spectator.getSnapshot();
    const legalMoves = seat
      .getSnapshot()
      .view.legalMoves.filter(({ type }) => type === 'reveal' || type === 'discard');
    const snapshot = merged.get(shown) ?? { ...shown, view: { ...shown.view, legalMoves } };
    merged.set(shown, snapshot);
    return snapshot;
  }
  return {
    getSnapshot,
    send: seat.send,
    subscribe: (listener) =>
      spectator.subscribe(() =>
        typeof listener === 'function' ? listener(getSnapshot()) : listener.next?.(getSnapshot()),
      ),
  };
}
