import { type Bot, type Move, type Result, type Seat, type View, viewFor } from '@gringo/core';
import type { Entry, Past } from '@gringo/core/internal';
import { refusal } from '../connection/refusals.js';
import { BotTurns } from './bot-turns.js';
import type { Game } from './game.js';
import { startInspection, tellObservers } from './observers.js';
import type { Submit } from './pending-move.js';
import { type Plan, planEntry } from './plan.js';
import { type Answer, Queue } from './queue.js';
import { Seats } from './seats.js';
import type { Settings } from './settings.js';
import { Storage } from './storage.js';
import { TurnClock } from './turn-clock.js';

/** An entry that waits in the queue. It is refused as stale if it is no longer wanted when its turn comes. */
interface Request {
  readonly entry: Entry;
  readonly isWanted?: () => boolean;
  readonly onAccepted?: () => void;
}

/** Takes each move and resignation through the queue, the rules and the storage to the actor, and shows what it does. */
export class Host {
  readonly seats: Seats;
  readonly bots: BotTurns;
  readonly finished: Promise<View | null>;
  readonly #game: Game;
  readonly #settings: Settings;
  readonly #queue = new Queue(() => this.#checkSettled());
  readonly #storage: Storage | undefined;
  readonly #turnClock: TurnClock;
  readonly #awaitingSettled: (() => void)[] = [];
  #finish: (view: View | null) => void = () => {};
  #stage: 'held' | 'running' | 'closed' = 'held';

  constructor(game: Game, settings: Settings) {
    const { persist, clock, report } = settings;
    const submit: Submit = (action, isWanted, mark) => this.#enqueue({ entry: { action, mark }, isWanted });
    this.seats = new Seats(game, settings, this);
    this.bots = new BotTurns(game, this.seats, settings, submit);
    this.finished = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#game = game;
    this.#settings = settings;
    this.#storage = persist && new Storage(persist, clock, report);
    this.#turnClock = new TurnClock(game, settings, submit, (isWanted) => this.#renewTurn(isWanted));
    if (game.isOver) this.#finish(viewFor(game.state, 'spectator'));
  }

  follow(): void {
    const onChange = (before: Past): void => this.#show(before);
    this.#game.follow({ onChange, onStop: () => this.close(), onError: this.#settings.report });
  }

  start(): void {
    if (this.#stage !== 'held') return;
    this.#stage = 'running';
    // Queued, so that a move which the inspector sends as it starts waits until it has seen the first snapshot.
    if (this.#settings.inspect) void this.#queue.add(() => startInspection(this.#game.actor, this.#settings));
    if (this.#stage !== 'running') return;
    if (this.#turnClock.begin()) this.seats.refresh();
    // The clock's move must come before any send, but after createTable has returned: callbacks may use the table.
    if (this.#turnClock.isDue) void this.#queue.add(() => Promise.resolve());
    this.#awaitNextMove();
  }

  /** A person's own move, which also takes their seat back from a stand-in. */
  send(move: Move, at: number | undefined): Promise<Result> {
    const { state, moveCount } = this.#game;
    this.#turnClock.checkDeadline();
    // A move that comes after its deadline was meant for the turn that the clock takes, with or without `at`.
    const wasOvertaken = this.#turnClock.isMoving || this.#game.state !== state;
    const isLate = wasOvertaken && viewFor(state, 'spectator').toAct.includes(move.seat);
    const meantFor = at ?? (isLate ? moveCount : undefined);
    return this.#enqueue({
      entry: { action: move },
      isWanted: () => meantFor === undefined || meantFor === this.#game.moveCount,
      onAccepted: () => this.bots.dismissStandIn(move.seat),
    });
  }

  resign(seat: Seat): Promise<Result> {
    return this.#enqueue({ entry: { action: { type: 'resign', seat } } });
  }

  async takeBack(seat: Seat): Promise<Result> {
    if (this.#stage === 'closed') return refusal('table-closed');
    if (this.bots.standIns.includes(seat)) this.setBot(seat, null, false);
    return { ok: true };
  }

  setBot(seat: Seat, bot: Bot | null, isStandIn: boolean): void {
    const told = JSON.stringify(this.seats.roles());
    this.bots.set(seat, bot, isStandIn);
    if (this.#stage === 'closed') return;
    if (JSON.stringify(this.seats.roles()) !== told) this.seats.refresh();
    if (this.#stage === 'running') this.bots.update();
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
    this.#turnClock.close();
    this.bots.stop();
    this.#storage?.stop();
    this.#queue.close();
    this.#game.close();
    this.#finish(null);
    this.seats.close();
    this.#checkSettled();
  }

  #enqueue(request: Request): Promise<Result> {
    this.#turnClock.checkDeadline();
    if (this.#stage === 'closed') return Promise.resolve(refusal('table-closed'));
    return this.#queue.add((answer) => {
      if (!this.#storage) return this.#send(request, () => this.#plan(request), answer);
      // Only a table with its own actor stores, so a plan still holds after the write.
      const plan = this.#plan(request);
      if (!plan.ok) return answer(plan);
      return this.#store(plan).then((isStored) =>
        isStored ? this.#send(request, () => plan, answer) : answer(refusal('storage-failed')),
      );
    });
  }

  #plan({ entry, isWanted }: Request): Result<Plan> {
    return isWanted?.() === false ? refusal('stale-move') : planEntry(this.#game.past, entry, this.#settings);
  }

  /** The sender is answered first, because the change stands even if a listener goes on to close the table. */
  #send(
    { entry, onAccepted }: Request,
    judge: () => Result<Plan>,
    answer: Answer,
  ): Promise<void> | undefined {
    return this.#game.send(entry, () => {
      const plan = judge();
      answer(plan.ok ? { ok: true } : plan);
      if (!plan.ok) return [];
      onAccepted?.();
      return plan.entries;
    });
  }

  /** Says whether the table may go on to show the plan. */
  async #store({ entries, state }: Plan): Promise<boolean> {
    const deadline = this.#turnClock.deadlineAfter(this.#game.state, state);
    const isStored = await this.#storage?.write(this.#game.record(deadline, entries));
    if (this.#stage === 'closed') return false;
    if (isStored) this.#turnClock.promise(deadline);
    else this.#turnClock.excuse();
    return isStored === true;
  }

  /** Starts a turn again, once the store takes its new deadline. */
  #renewTurn(isWanted: () => boolean): void {
    void this.#queue.add(async () => {
      const { past } = this.#game;
      if (isWanted() && (await this.#store({ entries: [], state: past.state }))) this.#show(past);
    });
  }

  #show(before: Past): void {
    const { past, isOver } = this.#game;
    if (isOver) this.#finish(viewFor(past.state, 'spectator'));
    this.#turnClock.endTurn(before.state);
    this.seats.clearSnapshots();
    tellObservers(before, past, this.#settings);
    this.seats.notify();
    this.#awaitNextMove();
    this.#checkSettled();
  }

  #awaitNextMove(): void {
    if (this.#stage !== 'running') return;
    this.#turnClock.restart();
    this.bots.update();
  }

  #checkSettled(): void {
    if (this.#awaitingSettled.length === 0) return;
    const isBusy = !this.#queue.isEmpty || this.#turnClock.isMoving || this.bots.seatToMove !== undefined;
    if (isBusy && this.#stage !== 'closed') return;
    for (const resolve of this.#awaitingSettled.splice(0)) resolve();
  }
}
