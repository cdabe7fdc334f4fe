import {
  createGame,
  type GameEvent,
  type GameRecord,
  type GameState,
  GringoError,
  type Seat,
  type View,
  viewFor,
} from '@gringo/core';
import { applyEntry, entriesOf } from '@gringo/core/internal';

/** The game after a move, a resignation or a change of the stand-ins, which alone has no events. */
export class Step {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  readonly standIns: readonly Seat[];
  #view: View | undefined;

  constructor(state: GameState, events: readonly GameEvent[], standIns: readonly Seat[]) {
    this.state = state;
    this.events = events;
    this.standIns = standIns;
  }

  /** The spectator's view. Most steps are never asked for it. */
  get view(): View {
    this.#view ??= viewFor(this.state, 'spectator');
    return this.#view;
  }
}

export type StandInLog = readonly { readonly at: number; readonly seats: readonly Seat[] }[];

/** The deal and then every change of a record, so that a client can be told each one that it has missed. */
export function stepsOf(record: GameRecord, log: StandInLog): Step[] {
  const steps = [new Step(createGame(record.options), [], [])];
  for (const [made, entry] of [...entriesOf(record), undefined].entries()) {
    const { state } = steps.at(-1) as Step;
    for (const { at, seats } of log) if (at === made) steps.push(new Step(state, [], seats));
    if (!entry) break;
    const next = applyEntry(state, entry);
    if (!next.ok) throw new GringoError('invalid-record', next.error.message);
    steps.push(new Step(next.state, next.events, (steps.at(-1) as Step).standIns));
  }
  return steps;
}
