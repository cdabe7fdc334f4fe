import { type PlayWords, type WholeCatalogue, wholeCatalogue } from '../catalogue.js';
import { englishAdvice } from './advice.js';
import { ENGLISH_ERRORS } from './errors.js';
import { nounsOf } from './grammar.js';
import { englishPlay } from './play.js';
import { englishTable } from './table.js';

const NOUNS = /* @__PURE__ */ nounsOf({});
export const ENGLISH_PLAY: PlayWords = /* @__PURE__ */ englishPlay(NOUNS);
export const ENGLISH_TABLE: WholeCatalogue['table'] = /* @__PURE__ */ englishTable(NOUNS);
export const ENGLISH_ADVICE: WholeCatalogue['advice'] = /* @__PURE__ */ englishAdvice(NOUNS);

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
export const en: WholeCatalogue = /* @__PURE__ */ wholeCatalogue(
  ENGLISH_PLAY,
  ENGLISH_TABLE,
  ENGLISH_ADVICE,
  ENGLISH_ERRORS,
);
