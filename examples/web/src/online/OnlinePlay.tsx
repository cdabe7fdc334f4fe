import { joinTable, newToken, type OnlineState, type OnlineTable } from '@gringo/example-server/client';
import type { Guest, Lobby } from '@gringo/example-server/messages';
import { GringoProvider } from '@gringo/react';
import { type ReactElement, useEffect, useReducer, useRef, useState } from 'react';
import { ChartPanel } from '../chart/ChartPanel.js';
import { extendTrail } from '../chart/trail.js';
import { Countdown } from '../game/Countdown.js';
import { GameScreen } from '../game/GameScreen.js';
import { Rules } from '../game/Rules.js';
import { continentName } from '../words/continents.js';
import { useWords, type Words } from '../words/words.js';
import { keepGuest, keptGuest, SERVER_URL } from './guest.js';
import { NameField, nameIn } from './NameField.js';
import { WaitingRoom } from './WaitingRoom.js';

/** A table on the server, from following its link to the end of the game. */
export function OnlinePlay({ gameId }: { readonly gameId: string }): ReactElement {
  const words = useWords();
  const [guest, setGuest] = useState(() => keptGuest(gameId));
  if (guest) return <AtTable gameId={gameId} guest={guest} />;

  function takeSeat(form: FormData): void {
    const newcomer = keptGuest(gameId) ?? { token: newToken(), name: nameIn(form) };
    keepGuest(gameId, newcomer);
    setGuest(newcomer);
  }

  return (
    <div className="home">
      <form className="panel form" action={takeSeat}>
        <h2>{words.joinTable}</h2>
        <NameField />
        <button type="submit" className="primary">
          {words.takeSeat}
        </button>
        <button type="button" onClick={() => setGuest({ token: newToken() })}>
          {words.justWatch}
        </button>
      </form>
      <Rules isOpen />
    </div>
  );
}

function AtTable({ gameId, guest }: { readonly gameId: string; readonly guest: Guest }): ReactElement {
  const words = useWords();
  const [{ status, lobby, connection, refusal, clockOffset }, onChange] = useState<OnlineState>({
    status: 'connecting',
    clockOffset: 0,
  });
  const [trail, onChart] = useReducer(extendTrail, undefined);
  const table = useRef<OnlineTable>(undefined);
  useEffect(() => {
    table.current = joinTable({ url: SERVER_URL, gameId, guest, onChange, onChart });
    return table.current.leave;
  }, [gameId, guest]);

  const trouble = [
    (status === 'connecting' || status === 'reconnecting') && words[status],
    refusal && words.problems[refusal.code],
  ]
    .filter(Boolean)
    .join(' ');
  const leave = (label: string, className: string): ReactElement => (
    <a className={`button ${className}`} href="./">
      {label}
    </a>
  );

  return (
    <>
      {trouble && (
        <p className="notice floating" role="alert">
          {trouble} {status === 'ended' && leave(words.newGame, '')}
        </p>
      )}
      {lobby && !connection && (
        <div className="home">
          <WaitingRoom lobby={lobby} onStart={() => table.current?.start()} />
          <Rules isOpen />
        </div>
      )}
      {lobby && connection && (
        <GringoProvider connection={connection}>
          <GameScreen
            nearest={lobby.seat ?? 0}
            tools={
              <>
                <span className="caption">{remarkOn(lobby, words)}</span>
                <Countdown clockOffset={clockOffset} />
                {leave(words.leave, 'quiet')}
              </>
            }
            chart={<ChartPanel trail={trail} />}
            afterwards={leave(words.newGame, 'primary')}
          />
        </GringoProvider>
      )}
    </>
  );
}

function remarkOn({ seat, seats }: Lobby, words: Words): string {
  const away = seats
    .filter(({ holder }) => holder === 'away')
    .map(({ name, continent }) => name ?? continentName(continent, words.language));
  return [seat === null && words.watching, away.length > 0 && `${words.holders.away}: ${away.join(', ')}.`]
    .filter(Boolean)
    .join(' ');
}
