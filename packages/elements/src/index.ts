/**
 * The table, a whole game, a replay and the statechart, as custom elements. Importing this defines all four tags.
 *
 * @module @gringo/elements
 */

export * from './chart/index.js';
export * from './game/index.js';
export type { GringoTags, TagProps } from './jsx.js';
export { type AllLabels, englishLabels } from './language/english.js';
export * from './replay/index.js';
export * from './table/index.js';
