import { type ReactElement, useId } from 'react';
import { useWords } from '../words/words.js';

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

export type Penalty = 'gringo' | 'skull';

export function PenaltyField({
  value,
  onChange,
}: {
  readonly value: Penalty;
  readonly onChange: (penalty: Penalty) => void;
}): ReactElement {
  const words = useWords();
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{words.penalty}</label>
      <select
        id={id}
        aria-describedby={`${id}-note`}
        value={value}
        onChange={({ target }) => onChange(target.value as Penalty)}
      >
        <option value="gringo">{words.penalties.gringo}</option>
        <option value="skull">{words.penalties.skull}</option>
      </select>
      <p id={`${id}-note`} className="caption">
        {words.penaltyNotes[value]}
      </p>
    </div>
  );
}
