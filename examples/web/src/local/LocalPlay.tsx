import type { GameRecord } from '@gringo/core';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { BrokenGame, DeadEnd, MissingGame } from '../games/DeadEnd.js';
import { readGame } from '../games/saved-game.js';
import { markAsLastPlayed, storedText, storeGame } from '../games/store.js';
import { useWords } from '../words/words.js';
import { LocalGame } from './LocalGame.js';
import { useOneTab } from './one-tab.js';

/** One of this browser's games, in the one tab that plays it. */
export function LocalPlay({ id }: { readonly id: string }): ReactElement {
  const words = useWords();
  const [isElsewhere, takeBack] = useOneTab(id);
  const [loads, setLoads] = useState(0);
  if (!isElsewhere) return <StoredGame key={loads} id={id} onOutOfDate={() => setLoads(loads + 1)} />;
  return (
    <DeadEnd cause={words.otherTab}>
      <button type="button" className="primary" onClick={takeBack}>
        {words.playHere}
      </button>
    </DeadEnd>
  );
}

/** Loads the game once, and stores each move. */
function StoredGame({
  id,
  onOutOfDate,
}: {
  readonly id: string;
  readonly onOutOfDate: () => void;
}): ReactElement {
  const [text] = useState(() => storedText(id));
  const read = useMemo(() => (text === null ? undefined : readGame(text)), [text]);
  const lastKnown = useRef(text);
  useEffect(() => {
    if (read?.ok) markAsLastPlayed(id);
  }, [id, read]);

  /** If another tab has changed or deleted the game meanwhile, its version wins, and is loaded instead. */
  function persist(record: GameRecord): void {
    if (storedText(id) === lastKnown.current) {
      lastKnown.current = JSON.stringify(record);
      storeGame(id, lastKnown.current);
    } else {
      onOutOfDate();
    }
  }

  if (text === null || !read) return <MissingGame />;
  if (!read.ok) return <BrokenGame id={id} text={text} cause={read.error} />;
  return <LocalGame id={id} game={read.game} persist={persist} />;
}
