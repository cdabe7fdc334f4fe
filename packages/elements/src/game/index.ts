/**
 * Defines `<gringo-game>`: a whole game on this device.
 *
 * @module @gringo/elements/game
 */

import { define } from '../base/define.js';
import { GringoGameElement } from './element.js';

export type { Notes } from '../base/notes.js';
export { defineLanguage, type Language } from '../language/registry.js';
export type { Lesson } from '../lesson/lesson.js';
export type { TutorialLabels, TutorialNouns } from '../lesson/words/labels.js';
export type { GameLabels } from './labels.js';
export type { GameElementOptions, Occupant } from './options.js';
export { GringoGameElement };

define('gringo-game', GringoGameElement);
