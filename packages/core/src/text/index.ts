/**
 * Plain sentences about a game, in English, Russian or an app's own language.
 *
 * @module @gringo/core/text
 */

export { describeAdvice } from './advice.js';
export type {
  Catalogue,
  ChosenCard,
  Locale,
  Named,
  Piece,
  Prompt,
  RuleLine,
  Sentence,
  Sentences,
  TableLine,
  ToldEvent,
  WholeCatalogue,
  Wording,
} from './catalogue.js';
export type { Chances } from './chances.js';
export { describeError, describeEvent, describeMove } from './describe.js';
export { en } from './en/en.js';
export type { Noun } from './en/grammar.js';
export { pieceName, playerName } from './names.js';
export { describePrompt, describeTable } from './position.js';
export type { Reason } from './reason.js';
export { ru } from './ru/ru.js';
export { describeRules } from './rules.js';
export { type Theme, themed } from './themed.js';
