import type { Lobby } from '@gringo/example-server/messages';
import { type ReactElement, useState } from 'react';
import { HOME } from '../address.js';
import { Badge } from '../ui/Badge.js';
import { Notice } from '../ui/Notice.js';
import { Rules } from '../ui/Rules.js';
import { type AtTable, hasOpenSeat } from './at-table.js';
import { ShareLink } from './ShareLink.js';
import { SitDown } from './SitDown.js';
import { type OnlineWords, useOnlineWords } from './words/words.js';

export function WaitingRoom({ lobby, send, trouble, onLeave }: AtTable): ReactElement {
  const words = useOnlineWords();
  const { seat, seats, mayStart } = lobby;
  const [hadSeat, setHadSeat] = useState(false);
  const [isLeaving, setIsLeaving] = useState(false);
  if (seat !== null && !hadSeat) setHadSeat(true);

  function leave(): void {
    setIsLeaving(true);
    onLeave();
  }

  return (
    <div className="home">
      <section className="panel form">
        <h2>{words.waitingRoom}</h2>
        {trouble}
        {hadSeat && seat === null && !isLeaving && <Notice>{words.seatWasFreed}</Notice>}
        <fieldset className="form waiting-room" disabled={trouble !== undefined}>
          <ShareLink id={lobby.id} />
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
                    onClick={() => send({ type: 'free-seat', seat: number })}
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
            <button type="button" className="primary" onClick={() => send({ type: 'start' })}>
              {words.start}
            </button>
          )}
          {seat === null && !isLeaving && hasOpenSeat(lobby) && (
            <SitDown onSit={(name) => send({ type: 'sit', name })} />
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
