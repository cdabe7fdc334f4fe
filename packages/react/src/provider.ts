import { GringoError } from '@gringo/core';
import type { Connection, Snapshot } from '@gringo/headless';
import { useSelector } from '@xstate/react';
import { createContext, createElement, type ReactElement, type ReactNode, useContext } from 'react';

const ConnectionContext = /* @__PURE__ */ createContext<Connection | null>(null);

/** What {@link GringoProvider} takes. */
export interface GringoProviderProps {
  /** One viewer's connection, local or remote. */
  readonly connection: Connection;
  /** The screens that show it. */
  readonly children?: ReactNode;
}

/**
 * Gives the hooks below it one viewer's connection. They can reach nothing else of the game.
 *
 * @example
 * ```tsx
 * import { GringoProvider, useTable, useView } from '@gringo/react';
 *
 * const Phase = () => <p>{useView().phase}</p>;
 *
 * export function Game() {
 *   const table = useTable({ players: 3 });
 *   return <GringoProvider connection={table.seat(0)}><Phase /></GringoProvider>;
 * }
 * ```
 */
export function GringoProvider(props: GringoProviderProps): ReactElement {
  const { connection, children } = props;
  if (typeof connection?.getSnapshot !== 'function') {
    throw new GringoError('invalid-options', 'GringoProvider needs a connection, such as table.seat(0).');
  }
  return createElement(ConnectionContext.Provider, { value: connection }, children);
}

export function useConnection(): Connection {
  const connection = useContext(ConnectionContext);
  if (connection) return connection;
  throw new GringoError('invalid-options', 'Use this hook inside <GringoProvider connection={…}>.');
}

export function useSnapshot<Selected>(
  select: (snapshot: Snapshot) => Selected,
  compare: (a: Selected, b: Selected) => boolean = Object.is,
): Selected {
  return useSelector(useConnection(), select, compare);
}
