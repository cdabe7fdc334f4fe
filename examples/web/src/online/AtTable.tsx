import { joinTable, type OnlineState, type OnlineTable } from '@gringo/example-server/client';
import type { Guest } from '@gringo/example-server/messages';
import { GringoProvider } from '@gringo/react';
import { type ReactElement, useEffect, useState } from 'react';
import { HOME } from '../address.js';
import { Notice } from '../ui/Notice.js';
import { DeadEnd } from './DeadEnd.js';
import { OnlineGame } from './OnlineGame.js';
import { SERVER_URL } from './server-url.js';
import { WaitingRoom } from './WaitingRoom.js';
import { useOnlineWords } from './words/words.js';

interface Props {
  readonly gameId: string;
  readonly guest: Guest;
  /** Starts again from the link. */
  readonly onLookAgain: () => void;
}

/** Stays connected to a table, and shows its waiting room or its game. */
export function AtTable({ gameId, guest, onLookAgain }: Props): ReactElement {
  const words = useOnlineWords();
  const [table, setTable] = useState<OnlineTable>();
  const [state, setState] = useState<OnlineState>({ status: 'connecting', clockOffset: 0 });
  useEffect(() => {
    let wantsSeat = guest.name !== undefined;
    const onChange = (next: OnlineState): void => {
      // The last seat went, or the game started, while the guest was typing their name.
      if (wantsSeat && next.lobby?.seat === null) onLookAgain();
      else setState(next);
      if (next.lobby) wantsSeat = false;
    };
    const joined = joinTable({ url: SERVER_URL, gameId, guest, onChange });
    setTable(joined);
    return joined.leave;
  }, [gameId, guest, onLookAgain]);

  const { status, lobby, connection, refusal, clockOffset } = state;
  const trouble = <Trouble state={state} onLookAgain={onLookAgain} />;
  if (table && lobby && !lobby.started)
    return (
      <WaitingRoom
        gameId={gameId}
        table={table}
        lobby={lobby}
        isLive={status === 'online'}
        trouble={trouble}
      />
    );
  if (table && lobby && connection) {
    return (
      <GringoProvider connection={connection}>
        <OnlineGame
          key={lobby.gameNumber}
          table={table}
          lobby={lobby}
          isLive={status === 'online'}
          clockOffset={clockOffset}
          trouble={trouble}
        />
      </GringoProvider>
    );
  }
  if (status === 'ended' && refusal) return <DeadEnd cause={words.describeProblem(refusal)} />;
  return (
    <p className="panel online-status" role="status">
      {refusal && words.describeProblem(refusal)} {words.connecting}
    </p>
  );
}

/** What is wrong with the connection, if anything, and the way out if it will not mend by itself. */
function Trouble({
  state: { status, refusal, lobby },
  onLookAgain,
}: {
  readonly state: OnlineState;
  readonly onLookAgain: () => void;
}): ReactElement | null {
  const words = useOnlineWords();
  if (status === 'online' && !refusal) return null;
  // A table always has room for its own players, so only their other tabs can have pushed this one out.
  if (refusal?.code === 'table-full' && lobby?.seat !== null) {
    return (
      <Notice>
        {words.tooManyTabs}{' '}
        <button type="button" className="primary" onClick={onLookAgain}>
          {words.playHere}
        </button>
      </Notice>
    );
  }
  return (
    <Notice>
      {refusal && words.describeProblem(refusal)} {status === 'reconnecting' && words.reconnecting}
      {status === 'ended' && (
        <a className="button" href={HOME}>
          {words.newTable}
        </a>
      )}
    </Notice>
  );
}
