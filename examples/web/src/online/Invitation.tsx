import type { TableSummary } from '@gringo/example-server/messages';
import type { ReactElement } from 'react';
import { HOME } from '../address.js';
import { Rules } from '../ui/Rules.js';
import { NameField, takeName } from './NameField.js';
import { useOnlineWords } from './words/words.js';

interface Props {
  readonly summary: TableSummary;
  /** Without a name, the guest only watches. */
  readonly onJoin: (name?: string) => void;
}

/** What someone without a seat sees when they follow a table's link. */
export function Invitation({ summary, onJoin }: Props): ReactElement {
  const words = useOnlineWords();
  const hasFreeSeat = summary.seats.some(({ holder }) => holder === 'free');

  return (
    <div className="home">
      <form className="panel form" action={(form) => onJoin(takeName(form))}>
        <h2>{hasFreeSeat ? words.joinTable : words.noSeat[summary.stage]}</h2>
        <p>{words.namesOf(summary.seats.filter(({ holder }) => holder !== 'free'))}</p>
        <p className="caption">{words.describeChoices(summary)}</p>
        {hasFreeSeat && (
          <>
            <NameField />
            <button type="submit" className="primary">
              {words.takeSeat}
            </button>
          </>
        )}
        <button type="button" onClick={() => onJoin()}>
          {words.justWatch}
        </button>
        {!hasFreeSeat && (
          <a className="button" href={HOME}>
            {words.newTable}
          </a>
        )}
      </form>
      <Rules isOpen />
    </div>
  );
}
