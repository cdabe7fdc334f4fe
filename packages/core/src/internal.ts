// What only Gringo's own packages need. It is in no manual and under no promise, so the packages depend on each
// other's exact version.

export type { Past } from './chart/context.js';
export { watchActor } from './chart/inspect.js';
export { checkInspector, type Moment, present, tellInspector } from './chart/presenter.js';
export { pastOf } from './chart/snapshot.js';
export { withTicket } from './chart/ticket.js';
export { forcedMove } from './flow/forced.js';
export { orThrow } from './model/error.js';
export type { Mark } from './model/event.js';
export { GAME_KEYS } from './model/fill-options.js';
export { refuseMisspeltKeys } from './model/spelling.js';
export { copyRecord } from './record/copy.js';
export { applyEntry, type Entry, entriesOf, withEntry } from './record/entries.js';
export { MAX_RECORD_BYTES } from './record/record.js';
export { chanceOf, costliestOf, isClearLoss } from './text/chances.js';
export { bareNoun } from './text/pieces.js';
export { type Account, accountsOf, timeOutsInARow } from './view/account.js';
export { actionToldBy, type Change, changesIn } from './view/changes.js';
