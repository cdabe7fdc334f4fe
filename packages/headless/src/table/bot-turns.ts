import { type Bot, type BotTurn, type GameState, GringoError, type Seat, viewFor } from '@gringo/core';
import { forcedMove, type Mark } from '@gringo/core/internal';
import { assertOption } from '../connection/arguments.js';
import { readSend } from '../connection/read-send.js';
import { refusal } from '../connection/refusals.js';
import { cautiousMove } from './cautious-move.js';
import type { Game } from './game.js';
import { PendingMove, type Submit } from './pending-move.js';
import type { Seats } from './seats.js';
import type { Settings } from './settings.js';

interface Turn {
  readonly seat: Seat;
  readonly bot: Bot;
  /** The position that the bot was asked about. A resignation changes it, as a move does. */
  readonly state: GameState;
  readonly pending: PendingMove;
  readonly abort: AbortController;
}

/** Asks the bot whose turn it is for a move. At most one bot is thinking at a time. */
export class BotTurns {
  readonly #bots = new Map<Seat, { readonly bot: Bot; readonly mark: Mark | undefined }>();
  readonly #game: Game;
  readonly #seats: Seats;
  readonly #settings: Settings;
  readonly #submit: Submit;
  #turn: Turn | undefined;

  constructor(game: Game, seats: Seats, settings: Settings, submit: Submit) {
    this.#game = game;
    this.#seats = seats;
    this.#settings = settings;
    this.#submit = submit;
  }

  set(seat: Seat, bot: Bot | null, isStandIn: boolean): void {
    assertOption(
      bot === null || typeof bot === 'function',
      `The bot for seat ${seat} must be a function, or null.`,
    );
    if (bot) this.#bots.set(seat, { bot, mark: isStandIn ? 'botStoodIn' : undefined });
    else this.#bots.delete(seat);
  }

  get seats(): Seat[] {
    return [...this.#bots.keys()].sort((a, b) => a - b);
  }

  get standIns(): Seat[] {
    return this.seats.filter((seat) => this.#bots.get(seat)?.mark);
  }

  dismissStandIn(seat: Seat): void {
    if (this.#bots.get(seat)?.mark) this.#bots.delete(seat);
  }

  /** The seat whose bot must move. Where people may act too, as in the penalty, bots leave it to them. */
  get seatToMove(): Seat | undefined {
    const { state } = this.#game;
    if (this.#bots.size === 0 || (this.#settings.autoPlay && forcedMove(state))) return undefined;
    const { toAct } = viewFor(state, 'spectator');
    return toAct.every((seat) => this.#bots.has(seat)) ? toAct[0] : undefined;
  }

  /** Call this when the game or the bots have changed. It asks the right bot, and cancels a question gone stale. */
  update(): void {
    const { state } = this.#game;
    const seat = this.seatToMove;
    const bot = seat === undefined ? undefined : this.#bots.get(seat)?.bot;
    const previous = this.#turn;
    if (previous && previous.seat === seat && previous.bot === bot && previous.state === state) return;

    this.#turn = undefined;
    if (seat !== undefined && bot) {
      const pending = new PendingMove(this.#settings.clock, this.#submit);
      this.#turn = { seat, bot, state, pending, abort: new AbortController() };
      this.#schedule(this.#turn);
    }
    cancel(previous);
  }

  stop(): void {
    cancel(this.#turn);
  }

  #schedule(turn: Turn): void {
    const given: BotTurn = {
      view: viewFor(turn.state, turn.seat),
      events: this.#seats.eventsOf(turn.seat),
      signal: turn.abort.signal,
    };
    const play = (): Promise<void> => this.#play(turn, given);
    const delay = this.#delayOf(given);
    if (delay > 0) turn.pending.wait(delay, play);
    else void Promise.resolve().then(play);
  }

  #delayOf(turn: BotTurn): number {
    const { botDelay, report } = this.#settings;
    try {
      const delay = typeof botDelay === 'function' ? botDelay(turn) : botDelay;
      assertOption(Number.isFinite(delay), 'botDelay must return a number of milliseconds.');
      return delay;
    } catch (error) {
      report(error);
      return 0;
    }
  }

  async #play(turn: Turn, given: BotTurn): Promise<void> {
    const { seat, bot, state, pending } = turn;
    if (pending.isCancelled) return;
    try {
      await this.#submitAnswer(turn, await bot(given));
    } catch (error) {
      if (pending.isCancelled) return;
      this.#settings.report(error);
      await pending.submit(cautiousMove(state), this.#bots.get(seat)?.mark);
    }
  }

  /** Throws if the answer is refused, but not for a failed write, which is retried. */
  async #submitAnswer({ seat, pending }: Turn, answer: unknown): Promise<void> {
    const parsed = readSend(answer, undefined, seat, this.#game.seatCount);
    const checked = parsed.ok && parsed.move.seat !== seat ? refusal('wrong-seat') : parsed;
    const result = checked.ok ? await pending.submit(checked.move, this.#bots.get(seat)?.mark) : checked;
    if (result.ok || result.error.code === 'storage-failed') return;
    const { code, message } = result.error;
    throw new GringoError(code, `The bot in seat ${seat} made an illegal move. ${message}`);
  }
}

function cancel(turn: Turn | undefined): void {
  turn?.pending.cancel();
  turn?.abort.abort();
}
