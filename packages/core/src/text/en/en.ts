import { failOptions } from '../../model/error.js';
import { hasFields } from '../../model/input.js';
import { warnOfMisspeltKeys } from '../../model/spelling.js';
import {
  type Catalogue,
  type Piece,
  type PlayWords,
  type WholeCatalogue,
  wholeCatalogue,
} from '../catalogue.js';
import { ENGLISH_ERRORS } from './errors.js';
import { type Noun, nounsOf } from './grammar.js';
import { englishPlay } from './play.js';
import { englishTable } from './table.js';

const NOUNS = /* @__PURE__ */ nounsOf({});
export const ENGLISH_PLAY: PlayWords = /* @__PURE__ */ englishPlay(NOUNS);
export const ENGLISH_TABLE: WholeCatalogue['table'] = /* @__PURE__ */ englishTable(NOUNS);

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
export const en: Catalogue = /* @__PURE__ */ wholeCatalogue(ENGLISH_PLAY, ENGLISH_TABLE, ENGLISH_ERRORS);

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
  const forms = nounsOf(nouns);
  return wholeCatalogue(englishPlay(forms), englishTable(forms), ENGLISH_ERRORS);
}

const PIECES = ['day', 'night', 'toucan'] as const;
