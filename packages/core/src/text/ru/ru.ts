import type { Catalogue, Piece, WholeCatalogue } from '../catalogue.js';
import { RUSSIAN_ERRORS } from './errors.js';
import { formAfter, RUSSIAN_PIECES } from './grammar.js';
import { RUSSIAN_PLAY } from './play.js';
import { RUSSIAN_POSITION } from './position.js';

/**
 * The Russian catalogue, to spread and override.
 *
 * @example
 * ```ts
 * import { type Catalogue, ru } from 'gringo/text';
 *
 * const brief: Catalogue = { ...ru, choices: { ...ru.choices, bid: ({ amount }) => `${amount}` } };
 * ```
 */
export const ru: Catalogue = {
  continents: {
    'south-america': 'Южная Америка',
    europe: 'Европа',
    asia: 'Азия',
    africa: 'Африка',
    'north-america': 'Северная Америка',
    australia: 'Австралия',
    antarctica: 'Антарктида',
  },
  ...RUSSIAN_PLAY,
  ...RUSSIAN_POSITION,
  errors: RUSSIAN_ERRORS,
  pieces: {
    day: (count) => bareNoun('day', count),
    night: (count) => bareNoun('night', count),
    toucan: (count) => bareNoun('toucan', count),
  },
} satisfies WholeCatalogue;

function bareNoun(piece: Piece, count: number): string {
  const forms = RUSSIAN_PIECES[piece];
  return formAfter(count, forms) ?? forms[0];
}
