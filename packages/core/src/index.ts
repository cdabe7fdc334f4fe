/**
 * The rules of Gringo: pure functions, the statechart, views that keep secrets, and records.
 *
 * @module @gringo/core
 */

export type { Victory } from './board.js';
export { CONTINENTS, type Continent } from './continent.js';
export { type ErrorCode, GringoError, type Result } from './error.js';
export { eventsFor, type GameEvent } from './event.js';
export { applyMove, createGame, type GameState } from './game.js';
export { type Guess, imagineState } from './imagine.js';
export { type Inspector, inspectAs } from './inspect.js';
export type { Json } from './json.js';
export { legalMoves } from './legal.js';
export { type GringoMachine, gringoMachine, snapshotOf, stateOf } from './machine.js';
export { type Face, type Move, parseMove } from './move.js';
export type { FilledOptions, GameOptions, PlayerOptions, Rules } from './options.js';
export { type GameRecord, makeRecord, parseRecord, replay } from './record.js';
export type { Seat, Viewer } from './seat.js';
export type { Phase } from './steps.js';
export {
  type Bot,
  type BotTurn,
  type Card,
  type ExpeditionView,
  type PlayerView,
  type View,
  viewFor,
} from './view.js';
