import { GringoTable } from '@gringo/elements/react';
import type { OnlineTable } from '@gringo/example-server/client';
import type { Lobby } from '@gringo/example-server/messages';
import { useView } from '@gringo/react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { go, HOME } from '../address.js';
import { GameLayout } from '../game/GameLayout.js';
import { PACE } from '../game/pace.js';
import { useTheme } from '../game/theme.js';
import { InspectorButton } from '../inspector/InspectorButton.js';
import type { Recorder } from '../inspector/recorder.js';
import { Confirm } from '../ui/Confirm.js';
import { Rematch, Score } from './Rematch.js';
import { StandInNotice } from './StandInNotice.js';
import { useOnlineWords } from './words/words.js';

interface Props {
  readonly table: OnlineTable;
  readonly lobby: Lobby;
  /** False while the server cannot be heard. */
  readonly isLive: boolean;
  readonly clockOffset: number;
  readonly trouble: ReactNode;
}

/** One game at an online table. The element draws it; this adds what only the server knows. */
export function OnlineGame({ table, lobby, isLive, clockOffset, trouble }: Props): ReactElement {
  const words = useOnlineWords();
  const { winner, players } = useView();
  const [isAsking, setIsAsking] = useState(false);
  const [recorder] = useState(() => recorderOf(table));
  const { seat, seats, gameNumber } = lobby;
  const isPlaying = seat !== null && winner === null && !players[seat]?.eliminated;
  const away = seats.filter(({ holder }) => holder === 'away');

  return (
    <GameLayout
      title={words.gameNumber(gameNumber)}
      tools={
        <>
          <button type="button" className="quiet" onClick={() => (isPlaying ? setIsAsking(true) : go(HOME))}>
            {words.leave}
          </button>
          {away.length > 0 && <span className="caption">{words.away(words.namesOf(away))}</span>}
          {gameNumber > 1 && <Score seats={seats} winner={null} />}
        </>
      }
      inspector={
        <InspectorButton recorder={recorder} note={seat === null ? undefined : words.inspectorNote} />
      }
    >
      <GringoTable theme={useTheme()} pace={PACE} clockOffset={clockOffset}>
        <div slot="notice" className="table-notices">
          {trouble}
          {seat === null && <p className="caption">{words.watching}</p>}
          {isLive && seat !== null && (
            <StandInNotice
              seat={seat}
              hasStandIn={isPlaying && (seats[seat]?.hasStandIn ?? false)}
              onBack={table.takeSeatBack}
            />
          )}
        </div>
        {winner !== null && <Rematch table={table} lobby={lobby} winner={winner} isLive={isLive} />}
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

/** The server sends an inspector's messages only once they are asked for, starting from the game as it stands. */
function recorderOf(table: OnlineTable): Recorder {
  return {
    inspect: () => {},
    play: (listener, signal) => table.inspect((message) => signal.aborted || listener(message)),
  };
}
