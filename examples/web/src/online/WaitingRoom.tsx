import type { OnlineTable } from '@gringo/example-server/client';
import type { Lobby } from '@gringo/example-server/messages';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { go, HOME } from '../address.js';
import { Badge } from '../ui/Badge.js';
import { Notice } from '../ui/Notice.js';
import { Rules } from '../ui/Rules.js';
import { NameField, takeName } from './NameField.js';
import { ShareLink } from './ShareLink.js';
import { type OnlineWords, useOnlineWords } from './words/words.js';

interface Props {
  readonly gameId: string;
  readonly table: OnlineTable;
  readonly lobby: Lobby;
  /** False while the server cannot be heard. */
  readonly isLive: boolean;
  readonly trouble: ReactNode;
}

export function WaitingRoom({ gameId, table, lobby, isLive, trouble }: Props): ReactElement {
  const words = useOnlineWords();
  const { seat, seats, mayStart } = lobby;
  const [hadSeat, setHadSeat] = useState(false);
  const [isLeaving, setIsLeaving] = useState(false);
  if (seat !== null && !hadSeat) setHadSeat(true);

  // Going home closes the socket, so that waits until the server has freed the seat.
  useEffect(() => {
    if (isLeaving && (seat === null || !isLive)) go(HOME);
  }, [isLeaving, seat, isLive]);

  function leave(): void {
    if (seat !== null) table.freeSeat(seat);
    setIsLeaving(true);
  }

  return (
    <div className="home">
      <section className="panel form">
        <h2>{words.waitingRoom}</h2>
        {trouble}
        {hadSeat && seat === null && !isLeaving && <Notice>{words.seatWasFreed}</Notice>}
        <fieldset className="form waiting-room" disabled={!isLive}>
          <ShareLink gameId={gameId} />
          <ul className="guests" aria-live="polite">
            {seats.map((each, number) => (
              <li key={each.continent} className={each.holder}>
                <Badge continent={each.continent} />
                <span className="guest">
                  <strong>
                    {words.nameOf(each)}
                    {number === seat && ` (${words.you})`}
                  </strong>{' '}
                  <span className="caption">{words.holders[each.holder]}</span>
                </span>
                {mayStart && number !== seat && each.holder !== 'free' && (
                  <button
                    type="button"
                    className="quiet"
                    aria-label={words.freeSeatOf(words.nameOf(each))}
                    onClick={() => table.freeSeat(number)}
                  >
                    {words.freeSeat}
                  </button>
                )}
              </li>
            ))}
          </ul>
          <p className="caption">{words.describeChoices(lobby)}</p>
          <p role="status">{whoStarts(lobby, words)}</p>
          {mayStart && (
            <button type="button" className="primary" onClick={table.start}>
              {words.start}
            </button>
          )}
          {seat === null && seats.some(({ holder }) => holder === 'free') && (
            <form className="form" action={(form) => table.sit(takeName(form))}>
              <NameField />
              <button type="submit" className="primary">
                {words.takeSeat}
              </button>
            </form>
          )}
        </fieldset>
        {seat === null && lobby.isHostGone && (
          <a className="button" href={HOME}>
            {words.newTable}
          </a>
        )}
        <button type="button" onClick={leave}>
          {words.leave}
        </button>
      </section>
      <Rules isOpen />
    </div>
  );
}

function whoStarts({ seat, seats, host, isHostGone }: Lobby, words: OnlineWords): string {
  const hostSeat = host === null ? undefined : seats[host];
  if (!hostSeat) return words.nobodyIsHere;
  if (host === seat) return '';
  const name = words.nameOf(hostSeat);
  if (!isHostGone) return hostSeat.holder === 'away' ? words.hostIsAway(name) : words.waitingForHost(name);
  const isAnyoneHere = seats.some(({ holder }) => holder === 'present');
  const forWatchers = isAnyoneHere ? words.othersMayStart : words.nobodyIsHere;
  return `${words.hostIsGone(name)} ${seat === null ? forWatchers : words.youMayStart}`;
}
