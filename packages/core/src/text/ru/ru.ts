import type { WholeCatalogue } from '../catalogue.js';
import { russianAdvice } from './advice.js';
import { RUSSIAN_ERRORS } from './errors.js';
import { type RussianNouns, russianNounsOf } from './nouns.js';
import { russianPlay } from './play.js';
import { russianPrompts } from './prompts.js';
import { russianRules } from './rules.js';
import { russianTable } from './table.js';

export function russianWith(nouns: RussianNouns): WholeCatalogue {
  return {
    ...russianPlay(nouns),
    prompts: russianPrompts(nouns),
    rules: russianRules(nouns),
    table: russianTable(nouns),
    advice: russianAdvice(nouns),
    errors: RUSSIAN_ERRORS,
  };
}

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
export const ru: WholeCatalogue = /* @__PURE__ */ russianWith(/* @__PURE__ */ russianNounsOf({}));
