import type { GameEvent } from '@gringo/core';
import { useEffect, useImperativeHandle, useInsertionEffect, useRef } from 'react';
import { useRequiredConnection } from './provider.js';

/**
 * Calls the handler once for each new event of a type, or of every type with `'*'`: for sounds and animation.
 * It replays nothing, on mounting or when the connection changes.
 * It needs a {@link GringoProvider} above it.
 *
 * @example
 * ```tsx
 * import { GringoProvider, useGameEvent, useTable } from 'gringo/react';
 *
 * function Fanfare() {
 *   useGameEvent('gameWon', (event) => console.log(`Seat ${event.seat} wins!`));
 *   return null;
 * }
 *
 * export function Game() {
 *   const table = useTable({ players: 2 });
 *   return <GringoProvider connection={table.seat(0)}><Fanfare /></GringoProvider>;
 * }
 * ```
 */
export function useGameEvent<Type extends GameEvent['type'] | '*'>(
  type: Type,
  handler: (event: Type extends '*' ? GameEvent : Extract<GameEvent, { readonly type: Type }>) => void,
): void {
  const connection = useRequiredConnection();
  const latest = useRef({ type, handler });
  useInsertionEffect(() => {
    latest.current = { type, handler };
  });

  // Counted at the commit, so that a move made in an earlier effect is not missed, and again when an <Activity> is
  // shown. useLayoutEffect has the same timing, but React 18 warns of it on a server.
  const atCommit = useRef<number>(null);
  useImperativeHandle(atCommit, () => connection.getSnapshot().events.length, [connection]);

  useEffect(() => {
    let heard = atCommit.current ?? connection.getSnapshot().events.length;
    const catchUp = (): void => {
      const news = connection.getSnapshot().events.slice(heard);
      heard += news.length;
      const errors: unknown[] = [];
      for (const event of news) {
        const { type, handler } = latest.current;
        try {
          if (type === '*' || type === event.type) handler(event as Parameters<typeof handler>[0]);
        } catch (error) {
          errors.push(error);
        }
      }
      if (errors.length > 0) throw errors[0];
    };
    const subscription = connection.subscribe(catchUp);
    catchUp();
    return () => subscription.unsubscribe();
  }, [connection]);
}
