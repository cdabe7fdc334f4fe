import { failOptions } from '../model/error.js';
import type { Seat } from '../model/seat.js';
import { assertView, type View } from '../view/view.js';
import type { Locale, Piece } from './catalogue.js';
import { en } from './en/en.js';
import { catalogueOf, named } from './speaker.js';

/**
 * A player's name, translated if it is their continent's.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-viewer` for a seat that is not at this table.
 * @example
 * ```ts
 * import { createGame, viewFor } from 'gringo';
 * import { playerName } from 'gringo/text';
 *
 * playerName(1, viewFor(createGame({ players: 2 }), 0), 'ru'); // Европа
 * ```
 */
export function playerName(seat: Seat, view: View, locale: Locale = 'en'): string {
  assertView(view);
  return named(seat, view, catalogueOf(locale)).name;
}

/**
 * The bare noun for a Day, a Night or a Toucan, to label a card or a score.
 *
 * @param count - The number that it goes with.
 * @example
 * ```ts
 * import { pieceName, themed } from 'gringo/text';
 *
 * pieceName('night', 'ru'); // Ночь
 * pieceName('day', themed({ day: 'Rose' }), 3); // Roses
 * ```
 */
export function pieceName(piece: Piece, locale: Locale = 'en', count = 1): string {
  if (!Object.hasOwn(en.pieces, piece)) failOptions("A piece is 'day', 'night' or 'toucan'.");
  return (catalogueOf(locale).pieces?.[piece] ?? en.pieces[piece])(count);
}
