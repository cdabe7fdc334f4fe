import { GringoError } from '@gringo/core';
import type { Connection, Snapshot } from '@gringo/headless';
import { useSelector } from '@xstate/react';
import {
  type Context,
  createContext,
  createElement,
  type ReactElement,
  type ReactNode,
  useContext,
  useMemo,
  useSyncExternalStore,
} from 'react';

interface Provided {
  readonly connection: Connection;
  /** The connection as it first stood, which is what a server has rendered. */
  readonly initial: Connection;
}

type ProvidedContext = Context<Provided | null>;

const CONTEXTS = Symbol.for('gringo.react.contexts');

/**
 * An app may load this package twice, by `import` and by `require`, and the hooks of one copy must find the provider
 * of the other. So the context is kept on `globalThis`, one for each copy of React.
 */
function sharedContext(): ProvidedContext {
  const global = globalThis as { [CONTEXTS]?: WeakMap<typeof createContext, ProvidedContext> };
  global[CONTEXTS] ??= new WeakMap();
  const context = global[CONTEXTS].get(createContext) ?? createContext<Provided | null>(null);
  global[CONTEXTS].set(createContext, context);
  return context;
}

const ConnectionContext = /* @__PURE__ */ sharedContext();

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
 * import { GringoProvider, useTable, useView } from 'gringo/react';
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
  const value = useMemo(() => {
    const first = connection.getSnapshot();
    return {
      connection,
      initial: { ...connection, getSnapshot: () => first, subscribe: () => ({ unsubscribe() {} }) },
    };
  }, [connection]);
  return createElement(ConnectionContext.Provider, { value }, children);
}

/**
 * The provider's connection, or `undefined` outside a provider: for a component that can also take one as a prop.
 * It does not render the component again when the game changes.
 *
 * @example
 * ```tsx
 * import { useConnection } from 'gringo/react';
 *
 * export function Pass() {
 *   const connection = useConnection();
 *   return connection && <button onClick={() => connection.send({ type: 'pass' })}>Pass</button>;
 * }
 * ```
 */
export function useConnection(): Connection | undefined {
  return useContext(ConnectionContext)?.connection;
}

export function useRequiredConnection(): Connection {
  return useProvided().connection;
}

export function useSnapshot<Selected>(
  select: (snapshot: Snapshot) => Selected,
  compare: (a: Selected, b: Selected) => boolean = Object.is,
): Selected {
  const { connection, initial } = useProvided();
  // A Suspense boundary may hydrate after the game has moved on, and must first match the server's HTML.
  const isHydrating = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  return useSelector(isHydrating ? initial : connection, select, compare);
}

function useProvided(): Provided {
  const provided = useContext(ConnectionContext);
  if (provided) return provided;
  throw new GringoError('invalid-options', 'Use this hook inside <GringoProvider connection={…}>.');
}

function neverChanges(): () => void {
  return () => {};
}
