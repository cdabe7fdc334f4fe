import { type ReactElement, useEffect, useState } from 'react';
import { BrokenGame, MissingGame } from '../games/DeadEnd.js';
import { readGame } from '../games/saved-game.js';
import { markAsLastPlayed, useStoredText } from '../games/store.js';
import { LocalGame } from './LocalGame.js';

/** One of this browser's games, for as long as no tab deletes it. */
export function LocalPlay({ id }: { readonly id: string }): ReactElement {
  const text = useStoredText(id);
  return text === null ? <MissingGame /> : <OpenedGame id={id} text={text} />;
}

/** The text is read once. From then on the element keeps up with what is stored. */
function OpenedGame({ id, text }: { readonly id: string; readonly text: string }): ReactElement {
  const [read] = useState(() => readGame(text));
  useEffect(() => {
    if (read.ok) markAsLastPlayed(id);
  }, [id, read]);

  if (!read.ok) return <BrokenGame id={id} text={text} cause={read.error} />;
  return <LocalGame id={id} game={read.game} />;
}
