import { type GameActor, GringoError } from '@gringo/core';
import type { ActorTableOptions, Table, TableOptions } from '@gringo/headless';
import { isObject, openTable } from '@gringo/headless/internal';
import type { DependencyList } from 'react';
import * as React from 'react';

type Options = TableOptions | (Omit<ActorTableOptions, 'actor'> & { readonly actor: GameActor | undefined });

/** A table, and where it stands in its component's life. */
interface OwnedTable {
  readonly table: Table;
  readonly deps: DependencyList;
  /** Listens to the actor, and starts the table. */
  readonly start: () => void;
  /** Whether the component still uses it, shown or hidden. */
  isMounted: boolean;
  /** Whether the component's ordinary effects are running. */
  isShown: boolean;
}

/**
 * A local table that is closed with the component. It reads its options once, and again for a new table when
 * `deps` change: that is a rematch, or with `restore` an undo. The table starts after the first commit, so never
 * on a server, and plays on inside a hidden `<Activity>` and through Fast Refresh.
 *
 * @example
 * ```tsx
 * import { heuristicBot } from 'gringo/bots';
 * import { GringoProvider, useTable } from 'gringo/react';
 * import type { ReactNode } from 'react';
 *
 * export function Match({ number, children }: { number: number; children: ReactNode }) {
 *   const table = useTable({ players: 2, bots: { 1: heuristicBot() }, botDelay: 600 }, [number]);
 *   return <GringoProvider connection={table.seat(0)}>{children}</GringoProvider>;
 * }
 * ```
 */
export function useTable(options: TableOptions | ActorTableOptions, deps?: DependencyList): Table;
/**
 * A table around the app's own actor, and a new one when the actor changes. While `actor` is `undefined`, it keeps the
 * last table, so that a victory stays on screen. It gives `undefined` until there has been one.
 *
 * @example
 * ```tsx
 * import type { GameActor } from 'gringo';
 * import { GringoProvider, useTable } from 'gringo/react';
 * import type { ReactNode } from 'react';
 *
 * export function Game({ actor, children }: { actor: GameActor | undefined; children: ReactNode }) {
 *   const table = useTable({ actor });
 *   return table && <GringoProvider connection={table.seat(0)}>{children}</GringoProvider>;
 * }
 * ```
 */
export function useTable(
  options: Omit<ActorTableOptions, 'actor'> & { readonly actor: GameActor | undefined },
  deps?: DependencyList,
): Table | undefined;
export function useTable(options: Options, deps: DependencyList = []): Table | undefined {
  if (!Array.isArray(deps)) {
    throw new GringoError('invalid-options', "useTable's deps must be a list, such as [match].");
  }
  // Fast Refresh empties every memo but keeps refs, so the mounted table is remembered here too.
  const mounted = React.useRef<OwnedTable | undefined>(undefined);
  const source = sourceOf(options);
  const allDeps = [source && 'actor' in source && source.actor, ...deps];
  const owned = React.useMemo(() => {
    if (!source || (mounted.current && areSame(mounted.current.deps, allDeps))) return mounted.current;
    // A table that has not started holds no timer, so one made in a render that React discards is just garbage.
    const { table, follow } = openTable(source);
    const start = (): void => {
      follow();
      if (source.autoStart ?? true) table.start();
    };
    return { table, deps: allDeps, start, isMounted: false, isShown: false };
  }, allDeps);

  // StrictMode and a hidden <Activity> clean up every effect but an insertion effect, so this one tells when the
  // component is really gone. It may not cause updates, which starting and closing do, so those come just after.
  React.useInsertionEffect(() => {
    if (!owned) return;
    mounted.current = owned;
    owned.isMounted = true;
    queueMicrotask(owned.start);
    return () => {
      owned.isMounted = false;
      // Fast Refresh runs the effect again at once, and the table then stays open.
      queueMicrotask(() => owned.isMounted || owned.table.close());
    };
  }, [owned]);

  React.useEffect(() => {
    if (!owned) return;
    owned.isShown = true;
    owned.start();
    return () => {
      owned.isShown = false;
      if (!owned.isMounted) owned.table.close();
      // A React without <Activity> skips insertion cleanups under a Suspense fallback. There, this cleanup is the
      // end unless StrictMode runs the effect again at once.
      else if (!('Activity' in React)) queueMicrotask(() => owned.isShown || owned.table.close());
    };
  }, [owned]);

  return owned?.table;
}

/** Gives nothing while there is no actor. One that could not be opened is on its way to its parent's `onError`. */
function sourceOf(options: Options): TableOptions | ActorTableOptions | undefined {
  if (!isObject(options) || !('actor' in options)) return options;
  const { actor } = options;
  return actor && !actor.getSnapshot?.().error ? { ...options, actor } : undefined;
}

function areSame(a: DependencyList, b: DependencyList): boolean {
  return a.length === b.length && a.every((each, index) => Object.is(each, b[index]));
}
