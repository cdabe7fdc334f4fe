import type { Lobby } from '@gringo/example-server/messages';
import { type ReactElement, useState } from 'react';
import { reviewHref } from '../address.js';
import { download } from '../games/saved-game.js';
import { useStoredText } from '../games/store.js';
import { guardScreen } from '../ui/guard.js';
import { type AtTable, hasOpenSeat } from './at-table.js';
import { useNotes } from './notes.js';
import { SitDown } from './SitDown.js';
import { useOnlineWords } from './words/words.js';

/** The end of a game, in the table element's `result` slot: the score, the review, and the way to another game. */
export function Rematch({ game, lobby, send }: AtTable & { readonly game: string }): ReactElement {
  const words = useOnlineWords();
  const { seat, seats, played, gameNumber: after } = lobby;
  const [hasPressed, setHasPressed] = useState(false);
  const listedAs = useNotes(lobby.id).collected?.[game] ?? '';
  const text = useStoredText(listedAs);
  const ready = seats.filter(({ wantsRematch }) => wantsRematch);
  const hasAsked = seat !== null && seats[seat]?.wantsRematch;

  function ask(): void {
    guardScreen();
    setHasPressed(true);
    void send({ type: 'rematch', after }).then(() => setHasPressed(false));
  }

  return (
    <div slot="result" className="rematch">
      <Score seats={seats} />
      <div className="buttons">
        {seat !== null && (
          <button type="button" className="primary" disabled={hasPressed || hasAsked} onClick={ask}>
            {hasPressed || hasAsked ? words.waitingForOthers : words.page.rematch}
          </button>
        )}
        {text !== null && (
          <>
            <a className="button" href={reviewHref(listedAs, 0, played.at(-1)?.seat)}>
              {words.page.review}
            </a>
            <button type="button" className="quiet" onClick={() => download(listedAs, text)}>
              {words.page.download}
            </button>
          </>
        )}
      </div>
      <p role="status">{ready.length > 0 && words.wantRematch(words.namesOf(ready))}</p>
      {hasAsked && (
        <button type="button" className="quiet" onClick={() => send({ type: 'rematch-now', after })}>
          {words.rematchNow}
        </button>
      )}
      {seat === null && hasOpenSeat(lobby) && <SitDown onSit={(name) => send({ type: 'sit', name })} />}
    </div>
  );
}

export function Score({ seats }: Pick<Lobby, 'seats'>): ReactElement {
  const words = useOnlineWords();
  const scores = seats
    .filter(({ holder }) => holder !== 'free')
    .map((each) => `${words.nameOf(each)}\u00a0${each.wins}`);
  return (
    <p className="score">
      <strong>{words.score}:</strong> {scores.join(', ')}
    </p>
  );
}
