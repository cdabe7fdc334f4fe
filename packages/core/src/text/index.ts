/**
 * Plain sentences about a game, in English, Russian or an app's own language.
 *
 * @module @gringo/core/text
 */

export type {
  Catalogue,
  ChosenCard,
  Locale,
  Named,
  OptionalEvent,
  Piece,
  Prompt,
  Sentence,
  Sentences,
  TableLine,
  Wording,
} from './catalogue.js';
export { describeError, describeEvent, describeMove } from './describe.js';
export { en, themed } from './en/en.js';
export type { Noun } from './en/grammar.js';
export { pieceName, playerName } from './names.js';
export { describePrompt, describeTable } from './position.js';
export { ru } from './ru/ru.js';
