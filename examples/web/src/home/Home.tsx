import { type ReactElement, type ReactNode, useMemo } from 'react';
import { gameHref, TUTORIAL } from '../address.js';
import { readGame } from '../games/saved-game.js';
import { lastPlayedId, useGameIds, useStoredText } from '../games/store.js';
import { Rules } from '../ui/Rules.js';
import { useWords } from '../words/words.js';
import { GameList } from './GameList.js';
import { SetUp } from './SetUp.js';

/** `children` go above the set-up form: the online tables, where there is a server. */
export function Home({ children }: { readonly children?: ReactNode }): ReactElement {
  const words = useWords();
  const id = lastPlayedId();
  const text = useStoredText(id);
  const lastPlayed = useMemo(() => readGame(text ?? ''), [text]);
  const isFirstVisit = useGameIds().length === 0;

  return (
    <div className="home">
      <div className="welcome">
        <p className="tagline">{words.tagline}</p>
        {isFirstVisit && (
          <a className="button primary" href={TUTORIAL}>
            {words.learn}
          </a>
        )}
        {lastPlayed.ok && lastPlayed.game.view.winner === null && (
          <a className="button primary" href={gameHref(id)}>
            {words.goOn}
          </a>
        )}
      </div>
      <div>
        {children}
        <SetUp />
      </div>
      <div>
        <GameList />
        <Rules isOpen>
          <p>
            <a className="button" href={TUTORIAL}>
              {words.tutorial}
            </a>
          </p>
        </Rules>
      </div>
    </div>
  );
}
