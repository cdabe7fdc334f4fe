// What only Gringo's own packages need. It is in no manual and under no promise, so the packages depend on each
// other's exact version.

export { warnOfMisspeltKeys } from './model/spelling.js';
export { chanceOf, costliestOf, isClearLoss } from './text/chances.js';
