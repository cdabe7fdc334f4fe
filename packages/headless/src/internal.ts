// What only Gringo's own packages need. It is in no manual and under no promise.

export { assertOption, checkClock, hasMethods, isObject } from './connection/arguments.js';
export { after, type Cancel, systemClock } from './connection/clock.js';
export { createListeners, type Listeners } from './connection/listeners.js';
export { fillPacedOptions, pauseAfter } from './connection/pauses.js';
export { readSend } from './connection/read-send.js';
export { refusal } from './connection/refusals.js';
export { logError, type Report, runSafely } from './connection/report.js';
export { openTable } from './table/table.js';
