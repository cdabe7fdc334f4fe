import { GringoGame } from '@gringo/elements/react';
import { type ReactElement, useId } from 'react';
import { HOME } from '../address.js';
import { takeFocus } from '../game/focus.js';
import { GameLayout } from '../game/GameLayout.js';
import { PACE } from '../game/pace.js';
import { useTheme } from '../game/theme.js';
import { useWords } from '../words/words.js';
import { dealRematch } from './rematch.js';

/** The element's own lesson. Its rematch is a first real game, against easy bots. */
export function Tutorial(): ReactElement {
  const words = useWords();
  const theme = useTheme();
  const gameId = useId();
  return (
    <GameLayout
      chartFor={gameId}
      tools={
        <a className="button" href={HOME}>
          {words.newGame}
        </a>
      }
    >
      <GringoGame
        ref={takeFocus}
        id={gameId}
        theme={theme}
        pace={PACE}
        tutorial
        bots="easy"
        onRematch={dealRematch}
      />
    </GameLayout>
  );
}
