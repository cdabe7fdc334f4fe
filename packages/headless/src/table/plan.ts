import { type GameState, type Result, viewFor } from '@gringo/core';
import { applyEntry, type Entry, type Past, timeOutsInARow } from '@gringo/core/internal';
import type { Settings } from './settings.js';

/** What one write stores: a move, a resignation, or a time-out with the resignation that it brings. */
export interface Plan {
  readonly entries: readonly Entry[];
  /** The state after all of it. */
  readonly state: GameState;
}

/** Checks an entry against the rules, before anything is stored or sent to the actor. */
export function planEntry(past: Past, entry: Entry, settings: Settings): Result<Plan> {
  const result = applyEntry(past.state, entry);
  if (!result.ok) return result;
  const forfeit: Entry = { action: { type: 'resign', seat: entry.action.seat } };
  const forfeited = isLastTimeOut(past, entry, settings) ? applyEntry(result.state, forfeit) : undefined;
  return forfeited?.ok
    ? { ok: true, entries: [entry, forfeit], state: forfeited.state }
    : { ok: true, entries: [entry], state: result.state };
}

/** Whose turn follows a change. It is the same one when someone resigns out of turn. */
export function turnAfter(before: GameState, after: GameState): 'same' | 'new' | 'none' {
  const [was, is] = [viewFor(before, 'spectator'), viewFor(after, 'spectator')];
  if (is.toAct.length === 0) return 'none';
  const isSame =
    was.moveCount === is.moveCount &&
    was.step === is.step &&
    is.toAct.every((seat) => was.toAct.includes(seat));
  return isSame ? 'same' : 'new';
}

function isLastTimeOut(
  { state, events }: Past,
  { action, mark }: Entry,
  { resignAfter, autoPlay }: Settings,
): boolean {
  if (mark !== 'timeRanOut' || resignAfter === undefined) return false;
  return timeOutsInARow(viewFor(state, 'spectator'), events, action.seat, autoPlay) + 1 >= resignAfter;
}
