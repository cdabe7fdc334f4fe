import { createTable, type Table, type TableOptions } from '@gringo/headless';
import type { DependencyList } from 'react';
import * as React from 'react';

/**
 * A local table that is closed with the component. It reads its options once, and again for a new table when
 * `deps` change: that is a rematch, or with `restore` an undo. The table starts after the first commit, so never
 * on a server, and plays on inside a hidden `<Activity>`.
 *
 * @example
 * ```tsx
 * import { heuristicBot } from '@gringo/bots';
 * import { GringoProvider, useTable } from '@gringo/react';
 * import type { ReactNode } from 'react';
 *
 * export function Match({ number, children }: { number: number; children: ReactNode }) {
 *   const table = useTable({ players: 2, bots: { 1: heuristicBot() }, botDelay: 600 }, [number]);
 *   return <GringoProvider connection={table.seat(0)}>{children}</GringoProvider>;
 * }
 * ```
 */
export function useTable(options: TableOptions, deps: DependencyList = []): Table {
  // A table that has not started holds no timer, so one made in a render that React discards is just garbage.
  const life = React.useMemo(() => {
    const table = createTable({ ...options, autoStart: false });
    const start = options.autoStart === false ? () => {} : table.start;
    return { table, start, isShown: false, isOver: false };
  }, deps);

  // Only an insertion effect is left alone by StrictMode and by a hidden <Activity>, so it marks the table's
  // life. It may not cause updates, which starting and closing do, so those come just after.
  React.useInsertionEffect(() => {
    queueMicrotask(life.start);
    return () => {
      life.isOver = true;
      queueMicrotask(life.table.close);
    };
  }, [life]);

  React.useEffect(() => {
    life.isShown = true;
    life.start();
    return () => {
      life.isShown = false;
      if (life.isOver) life.table.close();
      // A React without <Activity> skips insertion cleanups under a Suspense fallback. There, this cleanup is the
      // end unless StrictMode runs the effect again at once.
      else if (!('Activity' in React)) queueMicrotask(() => life.isShown || life.table.close());
    };
  }, [life]);

  return life.table;
}
