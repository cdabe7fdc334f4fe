/**
 * A provider and hooks that put one viewer's connection on a React page.
 *
 * @module @gringo/react
 */

export { useGameEvent } from './game-event.js';
export { type Moves, useMoves } from './moves.js';
export { GringoProvider, type GringoProviderProps, useConnection } from './provider.js';
export { type Remote, useRemote } from './remote.js';
export { useResign } from './resign.js';
export { useDeadline, useEvents, useStatus, useView } from './snapshot.js';
export { useTable } from './table.js';
