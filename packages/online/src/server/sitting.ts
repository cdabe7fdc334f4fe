import type { BotLevel } from '@gringo/bots';
import { type Bot, type BotTurn, type Move, type Result, resign, type Seat } from '@gringo/core';
import { changesIn, timeOutsInARow } from '@gringo/core/internal';
import { type Clock, createTable, type MoveReport, type SeatMove, type Table } from '@gringo/headless';
import { after, type Cancel, type Report } from '@gringo/headless/internal';
import type { Action } from '../protocol/messages.js';
import { Step } from './steps.js';
import { awaitedBack, type Draft, lastStep } from './stored-game.js';

/** What a person or the app asks for a seat. */
export type SeatAction = (Action | { readonly type: 'standIn' }) & { readonly seat: Seat };

export interface PlayOptions {
  readonly action: SeatAction | undefined;
  readonly hasRunOut: boolean;
  /** When the bots must stop. */
  readonly until: number;
  readonly ask: (level: BotLevel, turn: BotTurn) => Promise<Move>;
  readonly clock: Clock;
  readonly report: Report;
}

export interface Played {
  readonly result: Result;
  /** The game after it, but for the deadline, which is still the old one. */
  readonly draft: Draft;
  /** For whom it waits: the same turn, a new one, bots that were stopped, or no turn at all. */
  readonly turn: 'same' | 'new' | 'bots' | 'none';
  /** The step that the action's own move made. */
  readonly movedAt?: number;
}

// Real time is the host's, since only it knows of outages. The table's clock stands still while it plays, so the time
// that its turn has left says at the start whether the turn has run out, and at the end whether a new one has begun.
const [RUN_OUT, SAME_TURN, NEW_TURN] = [0, 1, 2];

/** What one request has asked of the table, and what has come of it so far. */
interface Round extends PlayOptions {
  draft: Draft;
  movedAt?: number;
  cancelTimer?: Cancel;
  readonly stopBots: (turn: 'bots' | 'none') => void;
}

/** A table that has no timer of its own, and notes each of its changes as a step. */
export class Sitting {
  readonly #table: Table;
  #now = 0;
  #round!: Round;

  constructor({ record, levels, hosting }: Draft, { hasRunOut, report }: PlayOptions) {
    this.#table = createTable({
      restore: { ...record, meta: undefined, deadline: hasRunOut ? RUN_OUT : SAME_TURN },
      clock: { now: () => this.#now, setTimeout: () => {}, clearTimeout: () => {} },
      turnTimeout: NEW_TURN,
      resignAfter: hosting.settings.resignAfter ?? undefined,
      autoPlay: hosting.settings.autoPlay,
      autoStart: false,
      bots: levels.map((level) => level && this.#botOf(level)),
      onMove: (move) => this.#onMove(move),
      onResign: ({ state, events }) => this.#add(state, events),
      onError: report,
    });
    for (const seat of hosting.standIns.at(-1)?.seats ?? []) this.#seat(seat, true);
  }

  async play(game: Draft, options: PlayOptions): Promise<Played> {
    const table = this.#table;
    const botsStopped = new Promise<Played['turn']>((stopBots) => {
      this.#round = { ...options, draft: game, stopBots };
    });
    table.start();
    const result = options.action ? await this.#act(options.action) : ({ ok: true } as const);
    const stopped = await Promise.race([table.settled(), botsStopped]);
    const { draft, movedAt, cancelTimer } = this.#round;
    cancelTimer?.();
    const { deadline, ...record } = table.save();
    const turn = stopped ?? (deadline == null ? 'none' : deadline - this.#now === NEW_TURN ? 'new' : 'same');
    if (turn === 'new') this.#now += NEW_TURN - SAME_TURN;
    else if (turn !== 'same') table.close();
    const { meta } = game.record;
    return {
      result,
      draft: { ...draft, record: { ...record, meta } },
      turn,
      movedAt: result.ok ? movedAt : undefined,
    };
  }

  async #act(action: SeatAction): Promise<Result> {
    const { seat } = action;
    if (action.type === 'resign') return this.#table.resign(seat);
    if (action.type === 'move')
      return this.#table.seat(seat).send(action.move as SeatMove, { at: action.at as number });
    // Only a seat that could resign has anything left to play.
    const refused = action.type === 'standIn' && resign(lastStep(this.#round.draft).state, seat);
    if (refused && !refused.ok) return refused;
    this.#setStandIn(seat, action.type === 'standIn');
    return { ok: true };
  }

  #botOf(level: BotLevel): Bot {
    return (turn) => {
      const { draft, until, clock, ask, stopBots } = this.#round;
      const [left, isDeserted] = [until - clock.now(), awaitedBack(draft).length > 0];
      this.#round.cancelTimer ??= after(clock, left, () => stopBots('bots'));
      if (left > 0 && !isDeserted) return ask(level, turn);
      stopBots(isDeserted ? 'none' : 'bots');
      return new Promise(() => {});
    };
  }

  #onMove({ move: { seat }, state, events }: MoveReport): void {
    const round = this.#round;
    const { action, draft } = round;
    const { standInAfter, autoPlay } = draft.hosting.settings;
    const mark = changesIn(events)[0]?.mark;
    // The table has already given the seat back, if this move is its person's.
    if (
      lastStep(draft).standIns.includes(seat) &&
      !this.#table.spectator().getSnapshot().standIns?.includes(seat)
    ) {
      this.#setStandIn(seat, false);
    }
    this.#add(state, events);
    const { steps } = round.draft;
    if (!mark && action?.type === 'move' && action.seat === seat) round.movedAt ??= steps.length - 1;
    if (mark !== 'timeRanOut' || standInAfter === null) return;
    const timeOuts = timeOutsInARow(
      lastStep(round.draft).view,
      steps.flatMap((step) => step.events),
      seat,
      autoPlay,
    );
    // Someone who came back before their stand-in had moved has as many time-outs again.
    if (timeOuts % standInAfter === 0) this.#setStandIn(seat, true);
  }

  #setStandIn(seat: Seat, isOn: boolean): void {
    const { draft } = this.#round;
    const { state, standIns } = lastStep(draft);
    if (standIns.includes(seat) === isOn) return;
    const seats = isOn ? [...standIns, seat].sort() : standIns.filter((each) => each !== seat);
    const log = draft.hosting.standIns;
    const hosting = {
      ...draft.hosting,
      standIns: [...log, { at: draft.steps.length - 1 - log.length, seats }],
    };
    this.#round.draft = { ...draft, hosting };
    this.#add(state, [], seats);
    this.#seat(seat, isOn);
  }

  #seat(seat: Seat, hasStandIn: boolean): void {
    this.#table.setBot(seat, hasStandIn ? this.#botOf('normal') : null, { standIn: hasStandIn });
  }

  #add(state: Step['state'], events: Step['events'], standIns = lastStep(this.#round.draft).standIns): void {
    const { draft } = this.#round;
    this.#round.draft = { ...draft, steps: [...draft.steps, new Step(state, events, standIns)] };
  }
}
