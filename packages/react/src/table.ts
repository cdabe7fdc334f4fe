import { GringoError } from '@gringo/core';
import { createTable, type HostTable, type TableOptions } from '@gringo/headless';
import type { DependencyList } from 'react';
import * as React from 'react';

/** A table, and where it stands in its component's life. */
interface OwnedTable {
  readonly table: HostTable;
  readonly deps: DependencyList;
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
export function useTable(options: TableOptions, deps: DependencyList = []): HostTable {
  if (!Array.isArray(deps)) {
    throw new GringoError('invalid-options', "useTable's deps must be a list, such as [match].");
  }
  // Fast Refresh empties every memo but keeps refs, so the mounted table is remembered here too.
  const mounted = React.useRef<OwnedTable | undefined>(undefined);
  const owned = React.useMemo(() => {
    if (mounted.current && areSame(mounted.current.deps, deps)) return mounted.current;
    // A table that has not started holds no timer, so one made in a render that React discards is just garbage.
    const table = createTable({ ...options, autoStart: false });
    const start = options.autoStart === false ? () => {} : table.start;
    return { table, deps, start, isMounted: false, isShown: false };
  }, deps);

  // StrictMode and a hidden <Activity> clean up every effect but an insertion effect, so this one tells when the
  // component is really gone. It may not cause updates, which starting and closing do, so those come just after.
  React.useInsertionEffect(() => {
    mounted.current = owned;
    owned.isMounted = true;
    soon(owned.start);
    return () => {
      owned.isMounted = false;
      // Fast Refresh runs the effect again at once, and the table then stays open.
      soon(() => owned.isMounted || owned.table.close());
    };
  }, [owned]);

  React.useEffect(() => {
    owned.isShown = true;
    owned.start();
    return () => {
      owned.isShown = false;
      if (!owned.isMounted) owned.table.close();
      // A React without <Activity> skips insertion cleanups under a Suspense fallback. There, this cleanup is the
      // end unless StrictMode runs the effect again at once.
      else if (!('Activity' in React)) soon(() => owned.isShown || owned.table.close());
    };
  }, [owned]);

  return owned.table;
}

function areSame(a: DependencyList, b: DependencyList): boolean {
  return a.length === b.length && a.every((each, index) => Object.is(each, b[index]));
}

/** `queueMicrotask`, which some runtimes lack. */
function soon(action: () => unknown): void {
  void Promise.resolve().then(action);
}
