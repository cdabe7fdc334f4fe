import type { BotLevel } from '@gringo/bots';
import { CONTINENTS, type Continent, type GameOptions } from '@gringo/core';
import { type ReactElement, useState } from 'react';
import { Animal } from '../art/Animal.js';
import { LevelOptions, SeatCount } from '../fields.js';
import { continentName } from '../words/continents.js';
import { useWords } from '../words/words.js';
import type { Seating } from './saved-game.js';

interface Chair {
  readonly number: number;
  readonly name: string;
  readonly continent: Continent;
  readonly level: BotLevel | null;
}

const FIRST_CHAIRS = CONTINENTS.map(
  (continent, seat): Chair => ({
    number: seat + 1,
    name: '',
    continent,
    level: seat === 0 ? null : 'normal',
  }),
);

export function SetUp({
  onDeal,
}: {
  readonly onDeal: (options: GameOptions, seating: Seating) => void;
}): ReactElement {
  const words = useWords();
  const [count, setCount] = useState(4);
  const [chairs, setChairs] = useState(FIRST_CHAIRS);
  const inUse = chairs.slice(0, count);

  /** Taking another chair's continent swaps the two. */
  function change(chair: Chair, wish: Partial<Chair>): void {
    const swapped = (other: Chair): Chair =>
      other.continent === wish.continent ? { ...other, continent: chair.continent } : other;
    setChairs(chairs.map((other) => (other === chair ? { ...chair, ...wish } : swapped(other))));
  }

  return (
    <form
      className="panel form"
      onSubmit={(event) => {
        event.preventDefault();
        const players = inUse.map(({ name, continent }) => ({
          name: name.replace(/\p{Cc}/gu, ' ').trim() || undefined,
          continent,
        }));
        onDeal(
          { players },
          inUse.map(({ level }) => level),
        );
      }}
    >
      <h2>{words.newGame}</h2>
      <SeatCount value={count} onChange={setCount} />
      {inUse.map((chair) => (
        <div key={chair.number} className="chair">
          <Animal continent={chair.continent} />
          <input
            aria-label={words.seatName(chair.number)}
            placeholder={words.name}
            maxLength={64}
            value={chair.name}
            onChange={({ target }) => change(chair, { name: target.value })}
          />
          <select
            aria-label={words.seatContinent(chair.number)}
            value={chair.continent}
            onChange={({ target }) => change(chair, { continent: target.value as Continent })}
          >
            {CONTINENTS.map((continent) => (
              <option key={continent} value={continent}>
                {continentName(continent, words.language)}
              </option>
            ))}
          </select>
          <select
            aria-label={words.seatKind(chair.number)}
            value={chair.level ?? ''}
            onChange={({ target }) => change(chair, { level: (target.value as BotLevel) || null })}
          >
            <option value="">{words.person}</option>
            <LevelOptions />
          </select>
        </div>
      ))}
      <button type="submit" className="primary">
        {words.deal}
      </button>
    </form>
  );
}
