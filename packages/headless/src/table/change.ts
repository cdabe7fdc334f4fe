import {
  applyMove,
  type GameEvent,
  type GameState,
  type Move,
  type Result,
  resign,
  type Seat,
  viewFor,
} from '@gringo/core';
import type { MoveReport, ResignReport } from './options.js';

/** The event that tells everyone that a move was not the player's own. */
export type Mark = 'timeRanOut' | 'botStoodIn';

/** What one write stores: a move, a resignation, or a time-out with the resignation that it brings. */
export interface Change {
  readonly moved?: MoveReport;
  readonly mark?: Mark;
  readonly resigned?: ResignReport;
  /** The state after all of it. */
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

export type Planned = Result<{ readonly change: Change }>;

export function planMove(before: GameState, move: Move, mark?: Mark): Planned {
  const result = applyMove(before, move);
  if (!result.ok) return result;
  const { state } = result;
  const events = mark ? [{ type: mark, seat: move.seat }, ...result.events] : result.events;
  return { ok: true, change: { moved: { move, state, events }, mark, state, events } };
}

export function planResignation(before: GameState, seat: Seat): Planned {
  const result = resign(before, seat);
  if (!result.ok) return result;
  const { state, events } = result;
  return { ok: true, change: { resigned: { seat, state, events }, state, events } };
}

/** Adds a resignation to a move, unless the move has ended the game or put that seat out. */
export function thenResign(change: Change, seat: Seat): Change {
  const planned = planResignation(change.state, seat);
  if (!planned.ok) return change;
  return { ...change, ...planned.change, events: [...change.events, ...planned.change.events] };
}

/** Whether the same turn goes on after the change, as it does when someone resigns out of turn. */
export function keepsTurn(before: GameState, change: Change): boolean {
  if (change.moved) return false;
  const [was, is] = [viewFor(before, 'spectator'), viewFor(change.state, 'spectator')];
  return was.phase === is.phase && is.toAct.every((seat) => was.toAct.includes(seat));
}

export function endsGame(events: readonly GameEvent[]): boolean {
  return events.at(-1)?.type === 'gameWon';
}
