import type { GringoError } from '@gringo/core';
import { type ConnectOptions, connect, type HostConnection } from '@gringo/online/client';
import { useEffect, useRef, useState } from 'react';

/** What {@link useRemote} gives. Both are `undefined` until the host has first answered. */
export interface Remote {
  /** The connection, once there is one. It stays the same through a lost line. */
  readonly connection: HostConnection | undefined;
  /** Why there is no connection, or why the host has ended it. */
  readonly error: GringoError | undefined;
}

const WAITING: Remote = { connection: undefined, error: undefined };

/**
 * Connects to a game on a host, and closes the connection with the component. While the host cannot be reached it
 * goes on trying. It connects anew when the address or the headers change, and not at all without an address.
 *
 * @example
 * ```tsx
 * 'use client';
 *
 * import { GringoProvider, useRemote } from 'gringo/react';
 * import type { ReactNode } from 'react';
 *
 * export function Online({ game, children }: { game: string; children: ReactNode }) {
 *   const { connection, error } = useRemote(`/games/${game}`);
 *   if (!connection) return <p>{error?.message ?? 'Connecting…'}</p>;
 *   return <GringoProvider connection={connection}>{children}</GringoProvider>;
 * }
 * ```
 */
export function useRemote(
  url: string | URL | null | undefined,
  options: Pick<ConnectOptions, 'fetch' | 'headers' | 'playBack'> = {},
): Remote {
  // Other headers may mean another player, who must not be shown the last one's hand even for one render.
  const key = url ? JSON.stringify([url, [...new Headers(options.headers)], options.playBack ?? false]) : '';
  const [state, setState] = useState({ key, remote: WAITING });
  const latestFetch = useRef(options.fetch);
  useEffect(() => {
    latestFetch.current = options.fetch;
  });

  useEffect(() => {
    if (!key) return undefined;
    const [address, headers, playBack] = JSON.parse(key);
    const closing = new AbortController();
    let connection: HostConnection | undefined;
    const show = (error?: GringoError): void => {
      if (!closing.signal.aborted) setState({ key, remote: { connection, error } });
    };
    connect(address, {
      headers,
      playBack,
      signal: closing.signal,
      fetch: (...request) => (latestFetch.current ?? fetch)(...request),
      onError(error) {
        if (!connection || connection.getSnapshot().status === 'closed') show(error);
      },
    }).then((opened) => {
      connection = opened;
      show();
    }, show);
    return () => {
      closing.abort();
      setState({ key, remote: WAITING });
    };
  }, [key]);

  return state.key === key ? state.remote : WAITING;
}
