import {
  type Bot,
  type GameEvent,
  type Move,
  type Result,
  type Seat,
  type View,
  viewFor,
} from '@gringo/core';
import { refusal } from '../connection/refusals.js';
import { BotTurns } from './bot-turns.js';
import {
  type Change,
  endsGame,
  keepsTurn,
  type Mark,
  type Planned,
  planMove,
  planResignation,
  thenResign,
} from './change.js';
import type { Game } from './game.js';
import { type Inspection, startInspection, tellObservers } from './observers.js';
import { type Answer, Queue } from './queue.js';
import { Seats } from './seats.js';
import type { Settings } from './settings.js';
import { Storage } from './storage.js';
import { isLastTimeOut } from './time-outs.js';
import { TurnClock } from './turn-clock.js';

/** Takes each move and resignation through the queue, the rules and the storage, and then shows it to everyone. */
export class Host {
  readonly seats: Seats;
  readonly finished: Promise<View | null>;
  readonly #game: Game;
  readonly #settings: Settings;
  readonly #queue = new Queue(() => this.#checkSettled());
  readonly #storage: Storage | undefined;
  readonly #bots: BotTurns;
  readonly #turnClock: TurnClock;
  readonly #awaitingSettled: (() => void)[] = [];
  #inspection: Inspection | undefined;
  #finish: (view: View | null) => void = () => {};
  #stage: 'held' | 'running' | 'closed' = 'held';

  constructor(game: Game, settings: Settings) {
    const { persist, clock, report } = settings;
    const submit = this.#submit.bind(this);
    this.seats = new Seats(game, settings, this);
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#game = game;
    this.#settings = settings;
    this.#storage = persist && new Storage(persist, clock, report);
    this.#bots = new BotTurns(game, this.seats, settings, submit);
    this.#turnClock = new TurnClock(game, settings, submit);
    if (game.isOver) this.#finish(viewFor(game.state, 'spectator'));
  }

  get botSeats(): Seat[] {
    return this.#bots.seats;
  }

  start(): void {
    if (this.#stage !== 'held') return;
    this.#stage = 'running';
    this.#startInspector();
    if (this.#game.deadline === null) {
      this.#game.deadline = this.#newDeadline(this.#game.events);
      if (this.#game.deadline !== null) this.seats.refresh();
    }
    // The clock's move must come before any send, but after createTable has returned: callbacks may use the table.
    if (this.#turnClock.isDue) void this.#queue.add(() => Promise.resolve());
    this.#awaitNextMove();
  }

  send(move: Move, at: number | undefined): Promise<Result> {
    const { state, moveCount } = this.#game;
    this.#turnClock.checkDeadline();
    // A move that comes after its deadline was meant for the turn that the clock takes, with or without `at`.
    const wasOvertaken = this.#turnClock.isMoving || this.#game.state !== state;
    const isLate = wasOvertaken && viewFor(state, 'spectator').toAct.includes(move.seat);
    const meantFor = at ?? (isLate ? moveCount : undefined);
    return this.#submit(move, () => meantFor === undefined || meantFor === this.#game.moveCount);
  }

  resign(seat: Seat): Promise<Result> {
    return this.#enqueue(() => planResignation(this.#game.state, seat));
  }

  setBot(seat: Seat, bot: Bot | null, isStandIn: boolean): void {
    const botCount = this.botSeats.length;
    this.#bots.set(seat, bot, isStandIn);
    if (this.#stage === 'closed') return;
    if (this.#settings.announce && this.botSeats.length !== botCount) this.seats.refresh();
    if (this.#stage === 'running') this.#bots.update();
    this.#checkSettled();
  }

  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.#awaitingSettled.push(resolve);
      this.#checkSettled();
    });
  }

  close(): void {
    if (this.#stage === 'closed') return;
    this.#stage = 'closed';
    this.#turnClock.stop();
    this.#bots.stop();
    this.#storage?.stop();
    this.#queue.close();
    this.#inspection?.stop();
    this.#finish(null);
    this.seats.close();
    this.#checkSettled();
  }

  #startInspector(): void {
    const { inspect } = this.#settings;
    if (!inspect) return;
    // Queued, so that a move which the inspector sends as it starts waits until it has seen the first snapshot.
    void this.#queue.add(() => {
      this.#inspection = startInspection(this.#game.state, inspect, this.#settings);
      if (this.#stage === 'closed') this.#inspection.stop();
    });
  }

  #submit(move: Move, isWanted: () => boolean, mark?: Mark): Promise<Result> {
    return this.#enqueue(() => {
      const planned = isWanted() ? planMove(this.#game.state, move, mark) : refusal('stale-move');
      const mustResign = mark === 'timeRanOut' && isLastTimeOut(this.#game, move.seat, this.#settings);
      return planned.ok && mustResign ? { ok: true, change: thenResign(planned.change, move.seat) } : planned;
    });
  }

  /** `plan` is called when its turn in the queue comes, so it sees every earlier change. */
  #enqueue(plan: () => Planned): Promise<Result> {
    this.#turnClock.checkDeadline();
    if (this.#stage === 'closed') return Promise.resolve(refusal('table-closed'));
    return this.#queue.add((answer) => {
      const planned = plan();
      if (!planned.ok) return answer(planned);
      const { change } = planned;
      const deadline = this.#deadlineAfter(change);
      if (!this.#storage) return this.#commit(change, deadline, answer);
      return this.#storage.write(this.#game.record(deadline, change)).then((stored) => {
        if (!stored) answer(refusal('storage-failed'));
        else if (this.#stage !== 'closed') this.#commit(change, deadline, answer);
      });
    });
  }

  /** The sender is answered first, because the change stands even if a listener goes on to close the table. */
  #commit(change: Change, deadline: number | null, answer: Answer): void {
    answer({ ok: true });
    if (endsGame(change.events)) this.#finish(viewFor(change.state, 'spectator'));
    // The table may have started during the write, or a slow write may have used up the next player's whole turn.
    const isUsable = deadline !== null && deadline > this.#settings.clock.now();
    this.#turnClock.stop();
    this.#game.commit(change, isUsable ? deadline : this.#deadlineAfter(change));
    this.seats.clearSnapshots();
    tellObservers(change, this.#inspection, this.#settings);
    this.seats.notify();
    this.#awaitNextMove();
  }

  #awaitNextMove(): void {
    if (this.#stage !== 'running') return;
    this.#turnClock.restart();
    this.#bots.update();
  }

  #deadlineAfter(change: Change): number | null {
    return keepsTurn(this.#game.state, change) ? this.#game.deadline : this.#newDeadline(change.events);
  }

  #newDeadline(events: readonly GameEvent[]): number | null {
    const { turnTimeout, clock } = this.#settings;
    if (turnTimeout === undefined || this.#stage !== 'running' || endsGame(events)) return null;
    return clock.now() + turnTimeout;
  }

  #checkSettled(): void {
    if (this.#awaitingSettled.length === 0) return;
    const isBusy = !this.#queue.isEmpty || this.#turnClock.isMoving || this.#bots.seatToMove !== undefined;
    if (isBusy && this.#stage !== 'closed') return;
    for (const resolve of this.#awaitingSettled.splice(0)) resolve();
  }
}
