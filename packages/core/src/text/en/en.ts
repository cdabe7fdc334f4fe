import { ENGLISH_NAMES } from '../../model/continent.js';
import { failOptions } from '../../model/error.js';
import { hasFields } from '../../model/input.js';
import { warnOfMisspeltKeys } from '../../model/spelling.js';
import type { Catalogue, Piece, WholeCatalogue } from '../catalogue.js';
import { ENGLISH_ERRORS } from './errors.js';
import { formsOf, type Noun } from './grammar.js';
import { englishPlay } from './play.js';
import { englishPosition } from './position.js';

export const ENGLISH: WholeCatalogue = /* @__PURE__ */ englishWith({});

/**
 * The English catalogue, to spread and override.
 *
 * @example
 * ```ts
 * import { type Catalogue, en } from 'gringo/text';
 *
 * const poker: Catalogue = { ...en, choices: { ...en.choices, pass: () => 'Fold.' } };
 * ```
 */
export const en: Catalogue = ENGLISH;

/**
 * English with other nouns. A noun that is left out stays as it is, and one whose plural is irregular can give it.
 *
 * @throws {@link @gringo/core!GringoError | GringoError} `invalid-options` for a noun that is no text.
 * @example
 * ```ts
 * import { createGame, viewFor } from 'gringo';
 * import { describeMove, themed } from 'gringo/text';
 *
 * const words = themed({ day: 'Rose', night: { one: 'Wolf', other: 'Wolves' }, toucan: 'Point' });
 * const view = viewFor(createGame({ players: 2 }), 0);
 * view.legalMoves.map((move) => describeMove(move, view, words)); // ['Place a Rose.', 'Place a Wolf.']
 * ```
 */
export function themed(nouns: Readonly<Partial<Record<Piece, Noun>>>): Catalogue {
  if (!hasFields(nouns)) failOptions("themed needs nouns, such as { day: 'Rose' }.");
  warnOfMisspeltKeys(nouns, PIECES);
  for (const piece of PIECES) {
    const noun: unknown = nouns[piece];
    const words = hasFields(noun) ? [noun.one, noun.other ?? noun.one, noun.article ?? noun.one] : [noun];
    if (noun !== undefined && !words.every((word) => typeof word === 'string' && word !== '')) {
      failOptions(`${piece} must be a noun, or { one, other } with its singular and plural.`);
    }
  }
  return englishWith(nouns);
}

const PIECES = ['day', 'night', 'toucan'] as const;

function englishWith({
  day = 'Day',
  night = 'Night',
  toucan = 'Toucan',
}: Partial<Record<Piece, Noun>>): WholeCatalogue {
  const nouns = { day: formsOf(day), night: formsOf(night), toucan: formsOf(toucan), card: formsOf('card') };
  return {
    continents: ENGLISH_NAMES,
    ...englishPlay(nouns),
    ...englishPosition(nouns),
    errors: ENGLISH_ERRORS,
    pieces: { day: nouns.day.bare, night: nouns.night.bare, toucan: nouns.toucan.bare },
  };
}
