import type { BotLevel } from '@gringo/bots';
import { CONTINENTS, type Continent } from '@gringo/core';
import { type ReactElement, useId } from 'react';
import { Badge } from '../ui/Badge.js';
import { LevelOptions } from '../ui/fields.js';
import { continentName } from '../words/continents.js';
import { useWords } from '../words/words.js';
import type { SeatChoice } from './choices.js';

interface Props {
  /** Counted from 1. */
  readonly number: number;
  readonly seat: SeatChoice;
  readonly isTwin: boolean;
  readonly onChange: (change: Partial<SeatChoice>) => void;
}

export function SeatFields({ number, seat, isTwin, onChange }: Props): ReactElement {
  const words = useWords();
  const problemId = useId();
  return (
    <div className="seat-fields">
      <Badge continent={seat.continent} />
      <select
        className="continent"
        aria-label={words.seatContinent(number)}
        value={seat.continent}
        onChange={({ target }) => onChange({ continent: target.value as Continent })}
      >
        {CONTINENTS.map((continent) => (
          <option key={continent} value={continent}>
            {continentName(continent, words.language)}
          </option>
        ))}
      </select>
      <input
        aria-label={words.seatName(number)}
        aria-invalid={isTwin}
        aria-describedby={isTwin ? problemId : undefined}
        placeholder={words.name}
        maxLength={64}
        value={seat.name}
        // A pasted tab is a control character, which a name may not hold.
        onChange={({ target }) => onChange({ name: target.value.replace(/\p{Cc}/gu, ' ') })}
      />
      <select
        aria-label={words.seatKind(number)}
        value={seat.level ?? ''}
        onChange={({ target }) => onChange({ level: (target.value as BotLevel) || null })}
      >
        <option value="">{words.person}</option>
        <LevelOptions />
      </select>
      {isTwin && (
        <p id={problemId} className="problem" role="alert">
          {words.twinName}
        </p>
      )}
    </div>
  );
}
