import type { GameEvent, View } from '@gringo/core';
import type { Status } from '@gringo/headless';
import { useCallback } from 'react';
import { useSnapshot } from './provider.js';

/**
 * The viewer's view. The component renders again after every move.
 * It needs a {@link GringoProvider} above it.
 *
 * @example
 * ```tsx
 * import { GringoProvider, useTable, useView } from 'gringo/react';
 *
 * const Round = () => <p>Round {useView().round}</p>;
 *
 * export function Game() {
 *   const table = useTable({ players: 2 });
 *   return <GringoProvider connection={table.seat(0)}><Round /></GringoProvider>;
 * }
 * ```
 */
export function useView(): View;
/**
 * A part of the view. The component renders again only when that part changes.
 * It needs a {@link GringoProvider} above it.
 *
 * @param compare - Says whether two selections are the same. By default, `Object.is`. Every view is made of new
 * objects, so a selection that is an object needs one.
 * @example
 * ```tsx
 * import { GringoProvider, useTable, useView } from 'gringo/react';
 *
 * const Bid = () => <p>{useView((view) => view.bid?.amount ?? 'No bid yet')}</p>;
 *
 * export function Game() {
 *   const table = useTable({ players: 2 });
 *   return <GringoProvider connection={table.seat(0)}><Bid /></GringoProvider>;
 * }
 * ```
 */
export function useView<Selected>(
  selector: (view: View) => Selected,
  compare?: (a: Selected, b: Selected) => boolean,
): Selected;
export function useView(
  selector?: (view: View) => unknown,
  compare?: (a: unknown, b: unknown) => boolean,
): unknown {
  const select = useCallback(({ view }: { view: View }) => (selector ? selector(view) : view), [selector]);
  return useSnapshot(select, compare);
}

/**
 * The whole game so far, filtered for the viewer.
 * It needs a {@link GringoProvider} above it.
 *
 * @example
 * ```tsx
 * import { describeEvent } from 'gringo/text';
 * import { GringoProvider, useEvents, useTable, useView } from 'gringo/react';
 *
 * function Log() {
 *   const view = useView();
 *   return <pre>{useEvents().map((event) => describeEvent(event, view, 'en')).join('\n')}</pre>;
 * }
 *
 * export function Game() {
 *   const table = useTable({ players: 2 });
 *   return <GringoProvider connection={table.seat(0)}><Log /></GringoProvider>;
 * }
 * ```
 */
export function useEvents(): readonly GameEvent[] {
  return useSnapshot((snapshot) => snapshot.events);
}

/**
 * When the turn clock runs out, in milliseconds since 1970, or `null` if it is not running.
 * It needs a {@link GringoProvider} above it.
 *
 * @example
 * ```tsx
 * import { GringoProvider, useDeadline, useTable } from 'gringo/react';
 *
 * function Clock() {
 *   const deadline = useDeadline();
 *   return deadline && <p>Move by {new Date(deadline).toLocaleTimeString()}</p>;
 * }
 *
 * export function Game() {
 *   const table = useTable({ players: 2, turnTimeout: 60_000 });
 *   return <GringoProvider connection={table.seat(0)}><Clock /></GringoProvider>;
 * }
 * ```
 */
export function useDeadline(): number | null {
  return useSnapshot((snapshot) => snapshot.deadline);
}

/**
 * Whether the connection still works.
 * It needs a {@link GringoProvider} above it.
 *
 * @example
 * ```tsx
 * import { GringoProvider, useStatus, useTable } from 'gringo/react';
 *
 * const Offline = () => useStatus() === 'disconnected' && <p role="alert">The connection is lost.</p>;
 *
 * export function Game() {
 *   const table = useTable({ players: 2 });
 *   return <GringoProvider connection={table.seat(0)}><Offline /></GringoProvider>;
 * }
 * ```
 */
export function useStatus(): Status {
  return useSnapshot((snapshot) => snapshot.status);
}
