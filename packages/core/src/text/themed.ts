import { failOptions } from '../model/error.js';
import { hasFields } from '../model/input.js';
import { refuseMisspeltKeys } from '../model/spelling.js';
import type { WholeCatalogue } from './catalogue.js';
import { englishWith } from './en/en.js';
import { type Noun, nounsOf } from './en/grammar.js';
import { russianNounsOf } from './ru/nouns.js';
import { russianWith } from './ru/ru.js';

/** Other names for the pieces. One that is left out stays as it is. */
export interface Theme {
  /** The safe card. */
  readonly day?: Noun;
  /** The card that ends an expedition. */
  readonly night?: Noun;
  /** What a success earns. */
  readonly toucan?: Noun;
}

const PIECES = ['day', 'night', 'toucan'] as const;

/**
 * A built-in language with other nouns. In English, one whose plural is irregular can give it. Russian quotes each
 * noun, so that none has to be declined. An element takes the nouns from the result, and keeps its own language.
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
export function themed(nouns: Theme, language: 'en' | 'ru' = 'en'): WholeCatalogue {
  checkTheme(nouns);
  if (language !== 'en' && language !== 'ru') failOptions("A theme's language is 'en' or 'ru'.");
  const catalogue = language === 'ru' ? russianWith(russianNounsOf(nouns)) : englishWith(nounsOf(nouns));
  // Not enumerable, so that a copy with sentences of the app's own is never mistaken for the nouns alone.
  return Object.defineProperty(catalogue, 'theme', { value: { ...nouns } });
}

function checkTheme(nouns: Theme): void {
  if (!hasFields(nouns)) failOptions("themed needs nouns, such as { day: 'Rose' }.");
  refuseMisspeltKeys(nouns, PIECES);
  for (const piece of PIECES) {
    const noun: unknown = nouns[piece];
    const words = hasFields(noun) ? [noun.one, noun.other ?? noun.one, noun.article ?? noun.one] : [noun];
    if (noun !== undefined && !words.every((word) => typeof word === 'string' && word !== '')) {
      failOptions(`${piece} must be a noun, or { one, other } with its singular and plural.`);
    }
  }
}
