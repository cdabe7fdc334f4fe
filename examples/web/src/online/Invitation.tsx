import type { Lobby } from '@gringo/example-server/messages';
import type { ReactElement, ReactNode } from 'react';
import { HOME } from '../address.js';
import { Rules } from '../ui/Rules.js';
import { hasOpenSeat } from './at-table.js';
import { SitDown } from './SitDown.js';
import { useOnlineWords } from './words/words.js';

interface Props {
  readonly lobby: Lobby;
  readonly trouble: ReactNode;
  /** Without a name, the guest only watches. */
  readonly onJoin: (name?: string) => void;
}

/** What someone without a seat sees when they follow a table's link. */
export function Invitation({ lobby, trouble, onJoin }: Props): ReactElement {
  const words = useOnlineWords();
  const maySit = hasOpenSeat(lobby);

  return (
    <div className="home">
      <section className="panel form">
        <h2 aria-live="polite">{maySit ? words.joinTable : words.noSeat[lobby.stage]}</h2>
        {trouble}
        <p>{words.namesOf(lobby.seats.filter(({ holder }) => holder !== 'free'))}</p>
        <p className="caption">{words.describeChoices(lobby)}</p>
        {maySit && <SitDown onSit={onJoin} />}
        <button type="button" onClick={() => onJoin()}>
          {words.justWatch}
        </button>
        {!maySit && (
          <a className="button" href={HOME}>
            {words.newTable}
          </a>
        )}
      </section>
      <Rules isOpen />
    </div>
  );
}
