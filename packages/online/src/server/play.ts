import type { BotLevel } from '@gringo/bots';
import type { Bot, BotTurn, Move, Result, Seat } from '@gringo/core';
import { changesIn, timeOutsInARow } from '@gringo/core/internal';
import { type Clock, createTable, type MoveReport, type SeatMove } from '@gringo/headless';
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

// Real time is the host's, since only it knows of outages. The table's clock stands at 0, so that the deadline which
// it is given says whether the turn has run out, and the one that it ends with says whether a new turn has begun.
const STOPPED: Clock = { now: () => 0, setTimeout: () => {}, clearTimeout: () => {} };
const [RUN_OUT, SAME_TURN, NEW_TURN] = [0, 1, 2];

/** Puts a stored game on a table, lets the time-out, the action and the bots happen, and takes it off again. */
export async function play(game: Draft, options: PlayOptions): Promise<Played> {
  const { action, hasRunOut, until, ask, clock, report } = options;
  const { standInAfter, resignAfter, autoPlay } = game.hosting.settings;
  const steps = [...game.steps];
  const standIns = [...game.hosting.standIns];
  const latest = (): Step => steps.at(-1) as Step;
  let movedAt: number | undefined;

  let stopBots: (turn: 'bots' | 'none') => void = () => {};
  const botsStopped = new Promise<Played['turn']>((resolve) => {
    stopBots = resolve;
  });
  let cancelTimer: Cancel | undefined;
  const botOf =
    (level: BotLevel): Bot =>
    (turn) => {
      const left = until - clock.now();
      const isDeserted = awaitedBack({ ...game, steps }).length > 0;
      cancelTimer ??= after(clock, left, () => stopBots('bots'));
      if (left > 0 && !isDeserted) return ask(level, turn);
      stopBots(isDeserted ? 'none' : 'bots');
      return new Promise(() => {});
    };

  function setStandIn(seat: Seat, isOn: boolean): void {
    const { state, standIns: before } = latest();
    if (before.includes(seat) === isOn) return;
    const now = isOn ? [...before, seat].sort() : before.filter((each) => each !== seat);
    standIns.push({ at: steps.length - 1 - standIns.length, seats: now });
    steps.push(new Step(state, [], now));
    table.setBot(seat, isOn ? botOf('normal') : null, { standIn: isOn });
  }

  function onMove({ move: { seat }, state, events }: MoveReport): void {
    const mark = changesIn(events)[0]?.mark;
    // The table has already given the seat back, if this move is its person's.
    if (latest().standIns.includes(seat) && !table.spectator().getSnapshot().standIns?.includes(seat))
      setStandIn(seat, false);
    steps.push(new Step(state, events, latest().standIns));
    if (!mark && action?.type === 'move' && action.seat === seat) movedAt ??= steps.length - 1;
    if (mark !== 'timeRanOut' || standInAfter === null) return;
    // Someone who came back before their stand-in had moved has as many time-outs again.
    const all = steps.flatMap((step) => step.events);
    if (timeOutsInARow(latest().view, all, seat, autoPlay) % standInAfter === 0) setStandIn(seat, true);
  }

  const table = createTable({
    restore: { ...game.record, deadline: hasRunOut ? RUN_OUT : SAME_TURN },
    clock: STOPPED,
    turnTimeout: NEW_TURN,
    resignAfter: resignAfter ?? undefined,
    autoPlay,
    autoStart: false,
    bots: game.levels.map((level) => level && botOf(level)),
    onMove,
    onResign: ({ state, events }) => steps.push(new Step(state, events, latest().standIns)),
    onError: report,
  });

  async function act(asked: SeatAction): Promise<Result> {
    const { seat } = asked;
    if (asked.type === 'resign') return table.resign(seat);
    if (asked.type === 'move')
      return table.seat(seat).send(asked.move as SeatMove, { at: asked.at as number });
    setStandIn(seat, asked.type === 'standIn');
    return { ok: true };
  }

  try {
    for (const seat of lastStep(game).standIns) table.setBot(seat, botOf('normal'), { standIn: true });
    table.start();
    const result = action ? await act(action) : ({ ok: true } as const);
    const stopped = await Promise.race([table.settled(), botsStopped]);
    const { deadline, ...record } = table.save();
    const turn = stopped ?? (deadline === NEW_TURN ? 'new' : deadline === SAME_TURN ? 'same' : 'none');
    const draft = { ...game, record, steps, hosting: { ...game.hosting, standIns } };
    return { result, draft, turn, movedAt: result.ok ? movedAt : undefined };
  } finally {
    cancelTimer?.();
    table.close();
  }
}
