import { GringoTable } from '@gringo/elements/react';
import { type Connection, inspectConnection } from '@gringo/headless';
import { GringoProvider, useRemote, useStatus, useView } from '@gringo/react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { go, HOME } from '../address.js';
import { GameLayout } from '../game/GameLayout.js';
import { PACE } from '../game/pace.js';
import { useTheme } from '../game/theme.js';
import { InspectorButton } from '../inspector/InspectorButton.js';
import type { Recorder } from '../inspector/recorder.js';
import { Confirm } from '../ui/Confirm.js';
import type { AtTable } from './at-table.js';
import { headersFor } from './keys.js';
import { Rematch, Score } from './Rematch.js';
import { fetchGame } from './requests.js';
import { StandInNotice } from './StandInNotice.js';
import { gameUrl } from './server-url.js';
import { useOnlineWords } from './words/words.js';

type Props = AtTable & { readonly game: string };

/** One game at an online table. */
export function OnlineGame(props: Props): ReactElement {
  const words = useOnlineWords();
  const { connection } = useRemote(gameUrl(props.game), {
    headers: headersFor(props.lobby.id),
    fetch: fetchGame,
  });
  if (!connection) {
    return (
      <div className="panel online-status" role="status">
        {props.trouble ?? words.connecting}
      </div>
    );
  }
  return (
    <GringoProvider connection={connection}>
      <ConnectedGame {...props} connection={connection} />
    </GringoProvider>
  );
}

/** The element draws the game. This adds what only the site knows. */
function ConnectedGame({ connection, ...props }: Props & { readonly connection: Connection }): ReactElement {
  const { game, lobby, send, trouble, onLeave } = props;
  const words = useOnlineWords();
  const [view, status] = [useView(), useStatus()];
  const [isAsking, setIsAsking] = useState(false);
  const recorder = useMemo(() => recorderOf(connection), [connection]);
  const { viewer, winner, players } = view;
  const isPlaying = viewer !== 'spectator' && winner === null && !players[viewer]?.eliminated;
  // The score and the review are fetched now, and not with the next regular request.
  useEffect(() => void (winner !== null && send({ type: 'stay' })), [winner, send]);

  return (
    <GameLayout
      title={words.gameNumber(lobby.gameNumber)}
      tools={
        <>
          <button type="button" className="quiet" onClick={() => (isPlaying ? setIsAsking(true) : onLeave())}>
            {words.leave}
          </button>
          {lobby.gameNumber > 1 && winner === null && <Score seats={lobby.seats} />}
        </>
      }
      inspector={
        <InspectorButton
          recorder={recorder}
          note={viewer === 'spectator' ? undefined : words.inspectorNote}
        />
      }
    >
      <GringoTable theme={useTheme()} pace={PACE}>
        <div slot="notice" className="table-notices">
          {/* The element tells of its own lost connection. */}
          {status === 'open' && trouble}
          {lobby.seat === null && <p className="caption">{words.watching}</p>}
          {viewer !== 'spectator' && (
            <StandInNotice connection={connection} table={lobby.id} game={game} seat={viewer} />
          )}
        </div>
        {lobby.seats.map(
          ({ continent, holder }, seat) =>
            holder === 'away' &&
            !trouble && (
              <span key={continent} slot={`badge-${seat}`} className="away-mark">
                {words.away}
              </span>
            ),
        )}
        {winner !== null && lobby.stage === 'over' && <Rematch {...props} />}
      </GringoTable>
      {isAsking && (
        <Confirm
          question={words.leaveQuestion}
          yes={words.yesLeave}
          onYes={() => go(HOME)}
          onNo={() => setIsAsking(false)}
        />
      )}
    </GameLayout>
  );
}

/** An inspector starts from the game as it stands. */
function recorderOf(connection: Connection): Recorder {
  return {
    inspect: () => {},
    play: (listener, signal) => signal.addEventListener('abort', inspectConnection(connection, listener)),
  };
}
