import { type Catalogue, wholeCatalogue } from '../catalogue.js';
import { RUSSIAN_ERRORS } from './errors.js';
import { RUSSIAN_PLAY } from './play.js';
import { RUSSIAN_TABLE } from './table.js';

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
export const ru: Catalogue = /* @__PURE__ */ wholeCatalogue(RUSSIAN_PLAY, RUSSIAN_TABLE, RUSSIAN_ERRORS);
