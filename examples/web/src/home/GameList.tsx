import { type ReactElement, useRef, useState } from 'react';
import { deleteGame, useGameIds } from '../games/store.js';
import { Confirm } from '../ui/Confirm.js';
import { useWords } from '../words/words.js';
import { GameRow } from './GameRow.js';
import { OpenFile } from './OpenFile.js';

/** Each row replays its game, so a long list is shown a part at a time. */
const ROWS_AT_A_TIME = 10;

export function GameList(): ReactElement {
  const words = useWords();
  const ids = useGameIds();
  const [rowCount, setRowCount] = useState(ROWS_AT_A_TIME);
  const [idToDelete, setIdToDelete] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);

  function remove(id: string): void {
    deleteGame(id);
    setIdToDelete(undefined);
    // The button that had the focus goes with its row.
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <section className="panel form">
      <h2 ref={heading} tabIndex={-1}>
        {words.allGames}
      </h2>
      {ids.length === 0 ? (
        <p className="caption">{words.noGames}</p>
      ) : (
        <ul className="games" aria-label={words.allGames}>
          {ids.slice(0, rowCount).map((id) => (
            <GameRow key={id} id={id} onDelete={() => setIdToDelete(id)} />
          ))}
        </ul>
      )}
      {ids.length > rowCount && (
        <button type="button" onClick={() => setRowCount(rowCount + ROWS_AT_A_TIME)}>
          {words.olderGames(ids.length - rowCount)}
        </button>
      )}
      <OpenFile />
      {idToDelete !== undefined && (
        <Confirm
          question={words.reallyDelete}
          yes={words.delete}
          onYes={() => remove(idToDelete)}
          onNo={() => setIdToDelete(undefined)}
        />
      )}
    </section>
  );
}
