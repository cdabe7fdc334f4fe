/**
 * Defines `<gringo-replay>`, and the `<gringo-table>` that it draws with.
 *
 * @module @gringo/elements/replay
 */

import '../table/index.js';
import { define } from '../base/define.js';
import { GringoReplayElement, type ReplayStep } from './element.js';

define('gringo-replay', GringoReplayElement);

export type { Notes } from '../base/notes.js';
export { defineLanguage, type Language } from '../language/registry.js';
export type { ReplayLabels } from './labels.js';
export { GringoReplayElement, type ReplayStep };
