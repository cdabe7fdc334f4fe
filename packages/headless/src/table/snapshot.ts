import type { GameEvent, View } from '@gringo/core';
import type { Snapshot, Status } from '../connection/connection.js';

const SOURCE = Symbol();

interface Source {
  readonly list: () => GameEvent[];
  listed: GameEvent[] | undefined;
}

// One getter serves every snapshot. A getter in an object literal would give each a shape of its own, and slow it.
const EVENTS: PropertyDescriptor = {
  enumerable: true,
  get(this: { readonly [SOURCE]: Source }): GameEvent[] {
    const source = this[SOURCE];
    source.listed ??= source.list();
    return source.listed;
  },
};

/** Its events are listed only when read, so that the cost of a move does not grow with the length of the game. */
export function makeSnapshot(
  view: View,
  list: Source['list'],
  deadline: number | null,
  status: Status,
): Snapshot {
  const snapshot = { view, deadline, status };
  Object.defineProperty(snapshot, SOURCE, { value: { list, listed: undefined }, writable: true });
  return Object.defineProperty(snapshot, 'events', EVENTS) as Snapshot;
}
