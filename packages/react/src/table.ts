import { createTable, type Table, type TableOptions } from '@gringo/headless';
import { type DependencyList, useEffect, useInsertionEffect, useMemo } from 'react';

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
  const life = useMemo(
    () => ({
      table: createTable({ ...options, autoStart: false }),
      autoStart: options.autoStart ?? true,
      isOver: false,
    }),
    deps,
  );

  // Only an insertion effect is left alone by StrictMode and by a hidden <Activity>, so only its cleanup means
  // the end. It may not cause updates, which closing does, so the closing itself comes just after.
  useInsertionEffect(
    () => () => {
      life.isOver = true;
      queueMicrotask(life.table.close);
    },
    [life],
  );
  useEffect(() => {
    if (life.autoStart) life.table.start();
    return () => {
      if (life.isOver) life.table.close();
    };
  }, [life]);

  return life.table;
}
