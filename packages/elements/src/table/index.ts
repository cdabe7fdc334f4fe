/**
 * Defines `<gringo-table>`: one viewer's table, for any connection.
 *
 * @module @gringo/elements/table
 */

import { define } from '../base/define.js';
import { GringoTableElement } from './element.js';

export type { Chances } from '@gringo/core/text';
export { guardPresses } from '../base/second-tap.js';
export { defineLanguage, type Language } from '../language/registry.js';
export type { Analyse } from './behaviour/hints.js';
export type { Labels } from './words/labels.js';
export { GringoTableElement };

define('gringo-table', GringoTableElement);
