import type { Seat } from '@gringo/core';
import type { OnlineTable } from '@gringo/example-server/client';
import type { Lobby } from '@gringo/example-server/messages';
import type { MouseEvent, ReactElement } from 'react';
import { useOnlineWords } from './words/words.js';

interface Props {
  readonly table: OnlineTable;
  readonly lobby: Lobby;
  readonly winner: Seat;
  readonly isLive: boolean;
}

/** The end of a game, in the table element's `result` slot: the score, and the way to another. */
export function Rematch({ table, lobby: { seat, seats }, winner, isLive }: Props): ReactElement {
  const words = useOnlineWords();
  const ready = seats.filter(({ wantsRematch }) => wantsRematch);
  const hasAsked = seat !== null && seats[seat]?.wantsRematch;
  // The second click of a double click on Rematch may land on this button.
  const startNow = ({ detail }: MouseEvent): unknown => detail > 1 || table.startRematch();

  return (
    <div slot="result" className="rematch">
      <Score seats={seats} winner={winner} />
      <p role="status">{ready.length > 0 && words.wantRematch(words.namesOf(ready))}</p>
      {hasAsked && (
        <button type="button" className="quiet" disabled={!isLive} onClick={startNow}>
          {words.rematchNow}
        </button>
      )}
      {seat !== null && (
        <div className="buttons">
          <button
            type="button"
            className="primary"
            disabled={!isLive || hasAsked}
            onClick={table.askForRematch}
          >
            {hasAsked ? words.waitingForOthers : words.page.rematch}
          </button>
        </div>
      )}
    </div>
  );
}

/** The lobby counts the earlier games. `winner` adds this one. */
export function Score({
  seats,
  winner,
}: {
  readonly seats: Lobby['seats'];
  readonly winner: Seat | null;
}): ReactElement {
  const words = useOnlineWords();
  const scores = seats.map(
    (each, seat) => `${words.nameOf(each)}\u00a0${each.wins + (seat === winner ? 1 : 0)}`,
  );
  return (
    <p className="score">
      <strong>{words.score}:</strong> {scores.join(', ')}
    </p>
  );
}
