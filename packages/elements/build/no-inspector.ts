import type { InspectedChart } from '../../headless/src/table/inspected-chart.js';

/**
 * Takes the place of a table's inspected chart in `gringo.js`. A table needs xstate for nothing else, and a page
 * that only plays should not download it.
 */
export function createInspectedChart(): InspectedChart {
  console.warn("gringo.js has no xstate, so options.inspect is ignored. Import 'gringo/elements' to use it.");
  return { start() {}, follow() {}, stop() {} };
}
