import type { Seat } from '@gringo/core';
import type { Connection } from '@gringo/headless';
import { useEvents } from '@gringo/react';
import { type ReactElement, useCallback, useSyncExternalStore } from 'react';
import { Notice } from '../ui/Notice.js';
import { addNotes, useNotes } from './notes.js';
import { useOnlineWords } from './words/words.js';

interface Props {
  readonly connection: Connection;
  readonly table: string;
  readonly game: string;
  readonly seat: Seat;
}

/** Tells a person who is back that a bot has played for them. While it still does, the element says so. */
export function StandInNotice({ connection, table, game, seat }: Props): ReactElement | null {
  const words = useOnlineWords();
  const hasStandIn = useSyncExternalStore(
    useCallback((listener) => connection.subscribe(listener).unsubscribe, [connection]),
    () => connection.getSnapshot().standIns?.includes(seat),
  );
  const { toldOf } = useNotes(table);
  const moves = useEvents().filter((event) => event.type === 'botStoodIn' && event.seat === seat).length;
  if (hasStandIn || moves <= (toldOf?.game === game ? toldOf.moves : 0)) return null;

  return (
    <Notice>
      {words.botMoves(moves)}{' '}
      <button type="button" onClick={() => addNotes(table, { toldOf: { game, moves } })}>
        {words.ok}
      </button>
    </Notice>
  );
}
