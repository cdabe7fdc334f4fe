import {
  applyMove,
  createGame,
  type GameEvent,
  type GameRecord,
  type GameState,
  GringoError,
  resign,
  type Seat,
  type View,
  viewFor,
} from '@gringo/core';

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

/** The deal and then every change, so that a client can be told each one that it has missed. */
export function stepsOf(record: GameRecord, log: StandInLog): Step[] {
  let step = new Step(createGame(record.options), [], []);
  const steps = [step];
  const add = (next: Step): void => {
    step = next;
    steps.push(next);
  };
  const { moves, resignations = [], timeouts = [], standIns = [] } = record;
  for (let moved = 0, resigned = 0; ; ) {
    for (const { at, seats } of log) if (at === moved + resigned) add(new Step(step.state, [], seats));
    const leaver = resignations[resigned]?.at === moved ? resignations[resigned] : undefined;
    const move = moves[moved];
    const result = leaver ? resign(step.state, leaver.seat) : move && applyMove(step.state, move);
    if (!result) return steps;
    if (!result.ok) throw new GringoError('invalid-record', result.error.message);
    const marks: GameEvent[] = [];
    if (leaver) resigned += 1;
    else if (move) {
      if (timeouts.includes(moved)) marks.push({ type: 'timeRanOut', seat: move.seat });
      if (standIns.includes(moved)) marks.push({ type: 'botStoodIn', seat: move.seat });
      moved += 1;
    }
    add(new Step(result.state, [...marks, ...result.events], step.standIns));
  }
}
