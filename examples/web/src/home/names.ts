import { continentName } from '../words/continents.js';
import type { SeatChoice } from './choices.js';

/** Ignores case and the width of letters. */
const collator = new Intl.Collator('en', { sensitivity: 'accent' });

/** What can be seen of a name: no zero-width characters, and single spaces. */
function visiblePart(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The name for the game's options. Without one that can be seen, a player goes by their continent. */
export function typedName({ name }: SeatChoice): string | undefined {
  return visiblePart(name) ? name.trim() : undefined;
}

/** A seat whose typed name looks like another seat's name, in either of the page's languages. */
export function findTwin(seats: readonly SeatChoice[]): SeatChoice | undefined {
  const shownNames = (seat: SeatChoice): string[] =>
    typedName(seat)
      ? [visiblePart(seat.name)]
      : [continentName(seat.continent, 'en'), continentName(seat.continent, 'ru')];
  return seats.findLast((seat) =>
    seats
      .flatMap((other) => (other === seat ? [] : shownNames(other)))
      .some((name) => collator.compare(name, visiblePart(seat.name)) === 0),
  );
}
