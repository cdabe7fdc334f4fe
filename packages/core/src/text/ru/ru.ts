import { type PlayWords, type WholeCatalogue, wholeCatalogue } from '../catalogue.js';
import { russianAdvice } from './advice.js';
import { RUSSIAN_ERRORS } from './errors.js';
import { russianNounsOf } from './nouns.js';
import { russianPlay } from './play.js';
import { russianTable } from './table.js';

const NOUNS = /* @__PURE__ */ russianNounsOf({});
export const RUSSIAN_PLAY: PlayWords = /* @__PURE__ */ russianPlay(NOUNS);
export const RUSSIAN_TABLE: WholeCatalogue['table'] = /* @__PURE__ */ russianTable(NOUNS);
export const RUSSIAN_ADVICE: WholeCatalogue['advice'] = /* @__PURE__ */ russianAdvice(NOUNS);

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
export const ru: WholeCatalogue = /* @__PURE__ */ wholeCatalogue(
  RUSSIAN_PLAY,
  RUSSIAN_TABLE,
  RUSSIAN_ADVICE,
  RUSSIAN_ERRORS,
);
