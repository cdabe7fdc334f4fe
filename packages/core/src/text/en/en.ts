import type { WholeCatalogue } from '../catalogue.js';
import { englishAdvice } from './advice.js';
import { ENGLISH_ERRORS } from './errors.js';
import { type Nouns, nounsOf } from './grammar.js';
import { englishPlay } from './play.js';
import { englishPrompts } from './prompts.js';
import { englishRules } from './rules.js';
import { englishTable } from './table.js';

export function englishWith(nouns: Nouns): WholeCatalogue {
  return {
    ...englishPlay(nouns),
    prompts: englishPrompts(nouns),
    rules: englishRules(nouns),
    table: englishTable(nouns),
    advice: englishAdvice(nouns),
    errors: ENGLISH_ERRORS,
  };
}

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
export const en: WholeCatalogue = /* @__PURE__ */ englishWith(/* @__PURE__ */ nounsOf({}));
