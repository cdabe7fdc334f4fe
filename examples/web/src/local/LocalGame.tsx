import { GringoGame } from '@gringo/elements/react';
import { type ReactElement, useId, useState } from 'react';
import { HOME, reviewHref } from '../address.js';
import { takeFocus } from '../game/focus.js';
import { GameLayout } from '../game/GameLayout.js';
import { PACE } from '../game/pace.js';
import { useTheme } from '../game/theme.js';
import { download, type SavedGame } from '../games/saved-game.js';
import { noteSave, storageKeyOf, storedText } from '../games/store.js';
import { InspectorButton } from '../inspector/InspectorButton.js';
import { createRecorder } from '../inspector/recorder.js';
import { useWords } from '../words/words.js';
import { dealRematch } from './rematch.js';

/** The page says this itself, on every screen. */
const LABELS = { notKept: '' };

interface Props {
  readonly id: string;
  readonly game: SavedGame;
}

/** The element runs the game, stores each move, and shares the game with other tabs. */
export function LocalGame({ id, game: { record, people } }: Props): ReactElement {
  const words = useWords();
  const theme = useTheme();
  const gameId = useId();
  const [recorder] = useState(createRecorder);

  return (
    <GameLayout
      chartFor={gameId}
      tools={
        <>
          <button type="button" onClick={() => download(id, storedText(id) ?? '')}>
            {words.download}
          </button>
          <a className="button" href={HOME}>
            {words.newGame}
          </a>
        </>
      }
      inspector={<InspectorButton recorder={recorder} />}
    >
      <GringoGame
        ref={takeFocus}
        id={gameId}
        theme={theme}
        pace={PACE}
        labels={LABELS}
        storageKey={storageKeyOf(id)}
        options={{ restore: record, inspect: recorder.inspect }}
        onSave={({ detail }) => noteSave(id, detail)}
        onRematch={dealRematch}
      >
        <a
          slot="result"
          className="button"
          href={reviewHref(id, 0, people.length === 1 ? people[0] : 'spectator')}
        >
          {words.review}
        </a>
      </GringoGame>
    </GameLayout>
  );
}
