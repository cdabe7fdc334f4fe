/**
 * Plain sentences about a game, in English, Russian or an app's own language.
 *
 * @module @gringo/core/text
 */

export type { Catalogue, Locale, Named, Sentences } from './catalogue.js';
export { describeEvent, describeMove, playerName } from './describe.js';
