import type { GameEvent } from '@gringo/core';
import { useEffect, useInsertionEffect, useMemo, useRef } from 'react';
import { useConnection } from './provider.js';

/**
 * Calls the handler once for each new event of a type, or of every type with `'*'`: for sounds and animation.
 * It replays nothing, on mounting or when the connection changes.
 *
 * @example
 * ```tsx
 * import { useGameEvent } from '@gringo/react';
 *
 * export function Fanfare() {
 *   useGameEvent('gameWon', (event) => console.log(`Seat ${event.seat} wins!`));
 *   return null;
 * }
 * ```
 */
export function useGameEvent<Type extends GameEvent['type'] | '*'>(
  type: Type,
  handler: (event: Type extends '*' ? GameEvent : Extract<GameEvent, { readonly type: Type }>) => void,
): void {
  const connection = useConnection();
  const latest = useRef({ type, handler });
  useInsertionEffect(() => {
    latest.current = { type, handler };
  });

  // Counted in the render, so that a move made before the first effect runs is not missed.
  const atRender = useMemo(() => [connection.getSnapshot().events.length], [connection]);
  useEffect(() => {
    // An effect that runs again, as when an <Activity> is shown, starts from the present.
    let heard = atRender.pop() ?? connection.getSnapshot().events.length;
    const catchUp = (): void => {
      const news = connection.getSnapshot().events.slice(heard);
      heard += news.length;
      for (const event of news) {
        const { type, handler } = latest.current;
        if (type === '*' || type === event.type) handler(event as Parameters<typeof handler>[0]);
      }
    };
    const subscription = connection.subscribe(catchUp);
    catchUp();
    return () => subscription.unsubscribe();
  }, [connection, atRender]);
}
