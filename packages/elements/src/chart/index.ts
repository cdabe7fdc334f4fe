/**
 * Defines `<gringo-chart>`.
 *
 * @module @gringo/elements/chart
 */

import { define } from '../base/define.js';
import { GringoChartElement } from './element.js';

define('gringo-chart', GringoChartElement);

export { defineLanguage, type Language } from '../language/registry.js';
export type { ChartLabels, ChartNouns } from './words/labels.js';
export { GringoChartElement };
