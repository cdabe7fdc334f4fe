import { type ReactElement, useId } from 'react';
import { useWords } from './words/words.js';

export function SeatCount({
  value,
  onChange,
}: {
  readonly value: number;
  readonly onChange: (seats: number) => void;
}): ReactElement {
  const words = useWords();
  const name = useId();
  return (
    <fieldset className="seat-count">
      <legend>{words.seats}</legend>
      {[2, 3, 4, 5, 6, 7].map((seats) => (
        <label key={seats} className="button chip">
          <input
            type="radio"
            className="spoken"
            name={name}
            checked={seats === value}
            onChange={() => onChange(seats)}
          />
          {seats}
        </label>
      ))}
    </fieldset>
  );
}

export function LevelOptions(): ReactElement[] {
  return Object.entries(useWords().levels).map(([level, label]) => (
    <option key={level} value={level}>
      {label}
    </option>
  ));
}
