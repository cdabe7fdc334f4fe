/**
 * The rules of Gringo: pure functions, the statechart, views that keep secrets, and records.
 *
 * @module @gringo/core
 */

export type { GameContext, GameInput, GameOutput } from './chart/context.js';
export { type Audience, type GameActor, inspectAs } from './chart/inspect.js';
export { type InspectedGame, inspectGame } from './chart/inspect-game.js';
export { gringoMachine } from './chart/machine.js';
export type { GameStateValue, GringoMachine } from './chart/machine-type.js';
export type { Inspector } from './chart/presenter.js';
export { recordOf, snapshotOf, stateOf } from './chart/snapshot.js';
export { applyMove } from './flow/apply.js';
export { createGame } from './flow/create.js';
export { legalMoves } from './flow/legal.js';
export { resign } from './flow/resign.js';
export type { Victory } from './model/board.js';
export { CONTINENTS, type Continent } from './model/continent.js';
export { type ErrorCode, GringoError, type Result } from './model/error.js';
export type { GameEvent } from './model/event.js';
export type { Json } from './model/json.js';
export { type Face, type GameAction, type Move, parseMove } from './model/move.js';
export type {
  FilledOptions,
  GameOptions,
  HouseRules,
  PlayerOptions,
  Rules,
  StartingSeat,
} from './model/options.js';
export type { Seat, Viewer } from './model/seat.js';
export type { GameState, Phase, StateTag, Step } from './model/state.js';
export { parseRecord } from './record/parse.js';
export { type GameRecord, makeRecord, type Resignation } from './record/record.js';
export { rematchOf } from './record/rematch.js';
export { replay } from './record/replay.js';
export type { Bot, BotTurn } from './view/bot.js';
export { eventsFor } from './view/events-for.js';
export { type Guess, imagineState } from './view/imagine.js';
export type { Card, ExpeditionView, PlayerView, View } from './view/view.js';
export { viewFor } from './view/view-for.js';
