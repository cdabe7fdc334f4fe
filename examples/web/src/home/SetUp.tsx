import { type ReactElement, type SubmitEvent, useState } from 'react';
import { gameHref, go } from '../address.js';
import { dealGame } from '../games/store.js';
import { PenaltyField, SeatCount } from '../ui/fields.js';
import { useWords } from '../words/words.js';
import { type Choices, changeSeat, recallChoices, rememberChoices } from './choices.js';
import { findTwin, typedName } from './names.js';
import { SeatFields } from './SeatFields.js';

export function SetUp(): ReactElement {
  const words = useWords();
  const [choices, setChoices] = useState(recallChoices);
  const { seatCount, penalty } = choices;
  const seats = choices.seats.slice(0, seatCount);
  const twin = findTwin(seats);

  function choose(change: Partial<Choices>): void {
    const next = { ...choices, ...change };
    setChoices(next);
    rememberChoices(next);
  }

  function deal(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (twin) {
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
      return;
    }
    const players = seats.map((seat) => ({ name: typedName(seat), continent: seat.continent }));
    const seating = seats.map(({ level }) => level);
    go(gameHref(dealGame({ players, rules: { penalty } }, seating)));
  }

  return (
    <form className="panel form" aria-label={words.newGame} onSubmit={deal}>
      <h2>{words.newGame}</h2>
      <SeatCount value={seatCount} onChange={(count) => choose({ seatCount: count })} />
      {seats.map((seat, index) => (
        <SeatFields
          key={index}
          number={index + 1}
          seat={seat}
          isTwin={seat === twin}
          onChange={(change) => choose({ seats: changeSeat(choices.seats, seat, change) })}
        />
      ))}
      <PenaltyField value={penalty} onChange={(chosen) => choose({ penalty: chosen })} />
      <button type="submit" className="primary">
        {words.deal}
      </button>
    </form>
  );
}
