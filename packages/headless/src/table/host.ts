import {
  applyMove,
  type Bot,
  type GameEvent,
  inspectAs,
  type Move,
  type Result,
  type Seat,
  type View,
  type Viewer,
  viewFor,
} from '@gringo/core';
import { type Clock, systemClock } from '../connection/clock.js';
import { type Connection, parseSeatMove } from '../connection/connection.js';
import { refusal } from '../connection/refusals.js';
import { logError, type Report, runSafely } from '../connection/report.js';
import { BotTurns } from './bot-turns.js';
import { endsGame, Game } from './game.js';
import type { MoveReport, TableOptions } from './options.js';
import { type Answer, Queue } from './queue.js';
import { Seats } from './seats.js';
import { Storage } from './storage.js';
import { TurnClock } from './turn-clock.js';

/** Takes each move from a person, a bot or the clock through the rules, the storage and the actor, in that order. */
export class Host {
  readonly game: Game;
  readonly seats: Seats;
  readonly finished: Promise<View | null>;
  readonly #options: TableOptions;
  readonly #clock: Clock;
  readonly #report: Report;
  readonly #queue = new Queue(() => this.#checkSettled());
  readonly #storage: Storage | undefined;
  readonly #bots: BotTurns;
  readonly #turnClock: TurnClock;
  readonly #awaitingSettled: (() => void)[] = [];
  #finish: (view: View | null) => void = () => {};
  #stage: 'held' | 'running' | 'closed' = 'held';

  constructor(options: TableOptions) {
    const { clock = systemClock, onError = logError, persist, botDelay } = options;
    const game = new Game(options);
    const report: Report = (error) => runSafely(() => onError(error), logError);
    const submit = this.#submit.bind(this);
    this.game = game;
    this.seats = new Seats(game, (viewer) => this.#sendAs(viewer), report);
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#options = { ...options };
    this.#clock = clock;
    this.#report = report;
    this.#storage = persist && new Storage(persist, clock, report);
    this.#bots = new BotTurns({ game, seats: this.seats, clock, submit, report, botDelay });
    this.#turnClock = new TurnClock(game, clock, submit);
    if (game.isOver) this.#finish(viewFor(game.state, 'spectator'));
  }

  start(): void {
    if (this.#stage !== 'held') return;
    this.#stage = 'running';
    const { inspect, inspectAs: viewer = 'spectator' } = this.#options;
    if (inspect) {
      const filtered = inspectAs(viewer, inspect);
      // Queued, so that a move which the inspector sends waits for the new actor.
      void this.#queue.add(() =>
        this.game.inspect((message) => runSafely(() => filtered(message), this.#report)),
      );
    }
    if (this.game.deadline === null) {
      this.game.deadline = this.#deadlineAfter(this.game.events);
      if (this.game.deadline !== null) this.seats.clearSnapshots();
      this.seats.notify();
    } else if (this.game.deadline <= this.#clock.now()) {
      // The overdue move keeps its place ahead of any send, but the app's callbacks wait until it has the table.
      void this.#queue.add(() => Promise.resolve());
    }
    this.#awaitNextMove();
  }

  setBot(seat: Seat, bot: Bot | null): void {
    this.#bots.set(seat, bot);
    if (this.#stage === 'running') this.#bots.follow();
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
    this.game.stop();
    this.#finish(null);
    this.seats.close();
    this.#checkSettled();
  }

  #sendAs(viewer: Viewer): Connection['send'] {
    return (input, options) => {
      if (this.#stage === 'closed') return Promise.resolve(refusal('table-closed'));
      const parsed = parseSeatMove(input, viewer, this.game.seatCount);
      if (!parsed.ok) return Promise.resolve(parsed);
      if (parsed.move.seat !== viewer) return Promise.resolve(refusal('wrong-seat'));
      const at = options?.at;
      return this.#submit(parsed.move, () => at === undefined || at === this.game.moves.length);
    };
  }

  #submit(move: Move, isWanted: () => boolean): Promise<Result> {
    return this.#queue.add((answer) => {
      const result = isWanted() ? applyMove(this.game.state, move) : refusal('stale-move');
      if (!result.ok) return answer(result);
      const made = { move, state: result.state, events: result.events };
      const deadline = this.#deadlineAfter(made.events);
      if (!this.#storage) return this.#commit(made, deadline, answer);
      return this.#storage.write(this.game.record(deadline, move)).then((stored) => {
        if (!stored) answer(refusal('storage-failed'));
        else if (this.#stage !== 'closed') this.#commit(made, deadline, answer);
      });
    });
  }

  /** The move is answered first, because it stands even if a listener goes on to close the table. */
  #commit(made: MoveReport, deadline: number | null, answer: Answer): void {
    answer({ ok: true });
    if (endsGame(made.events)) this.#finish(viewFor(made.state, 'spectator'));
    // The table may have started during the write, or a slow write may have used up the next player's whole turn.
    const isUsable = deadline !== null && deadline > this.#clock.now();
    this.game.commit(made, isUsable ? deadline : this.#deadlineAfter(made.events));
    this.seats.clearSnapshots();
    const { onMove } = this.#options;
    if (onMove) {
      const copy = { ...made, move: { ...made.move }, events: made.events.map((event) => ({ ...event })) };
      runSafely(() => onMove(copy), this.#report);
    }
    this.seats.notify();
    this.#awaitNextMove();
  }

  #awaitNextMove(): void {
    if (this.#stage !== 'running') return;
    this.#turnClock.restart();
    this.#bots.follow();
  }

  #deadlineAfter(events: readonly GameEvent[]): number | null {
    const { turnTimeout } = this.#options;
    if (turnTimeout === undefined || this.#stage !== 'running' || endsGame(events)) return null;
    return this.#clock.now() + turnTimeout;
  }

  #checkSettled(): void {
    if (this.#awaitingSettled.length === 0) return;
    const isBusy = !this.#queue.isEmpty || this.#turnClock.isOverdue || this.#bots.seatToMove !== undefined;
    if (isBusy && this.#stage !== 'closed') return;
    for (const resolve of this.#awaitingSettled.splice(0)) resolve();
  }
}
