import { playerName } from '@gringo/core/text';
import { type ReactElement, useId, useMemo } from 'react';
import { gameHref, reviewHref } from '../address.js';
import { download, firstViewerOf, readGame, type SavedGame } from '../games/saved-game.js';
import { timeAdded, useStoredText } from '../games/store.js';
import { Badge } from '../ui/Badge.js';
import { useWords } from '../words/words.js';

export function GameRow({
  id,
  onDelete,
}: {
  readonly id: string;
  readonly onDelete: () => void;
}): ReactElement {
  const words = useWords();
  const summaryId = useId();
  const text = useStoredText(id) ?? '';
  const read = useMemo(() => readGame(text), [text]);
  const game = read.ok ? read.game : undefined;
  const time = timeAdded(id);

  return (
    <li>
      <div id={summaryId} className="summary">
        {read.ok ? <Summary game={read.game} /> : <p className="problem">{words.cannotOpen(read.error)}</p>}
        {time && (
          <p className="caption time">
            {new Date(time).toLocaleString(words.language, { dateStyle: 'medium', timeStyle: 'short' })}
          </p>
        )}
      </div>
      <div className="actions">
        {game?.view.winner === null && (
          <a className="button primary" aria-describedby={summaryId} href={gameHref(id)}>
            {words.continue}
          </a>
        )}
        {game && (
          <a className="button" aria-describedby={summaryId} href={reviewHref(id, 0, firstViewerOf(game))}>
            {words.review}
          </a>
        )}
        <button
          type="button"
          className="quiet"
          aria-describedby={summaryId}
          onClick={() => download(id, text)}
        >
          {words.download}
        </button>
        <button type="button" className="quiet" aria-describedby={summaryId} onClick={onDelete}>
          {words.delete}
        </button>
      </div>
    </li>
  );
}

function Summary({ game: { view } }: { readonly game: SavedGame }): ReactElement {
  const words = useWords();
  return (
    <>
      <h3>
        {view.winner === null ? (
          `${words.round(view.round)} · ${words.moves(view.moveCount)}`
        ) : (
          <>
            {words.winner} <bdi>{playerName(view.winner, view, words.language)}</bdi>
          </>
        )}
      </h3>
      <ul className="players">
        {view.players.map(({ seat, continent }) => (
          <li key={seat}>
            <Badge continent={continent} /> <bdi>{playerName(seat, view, words.language)}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}
