import { applyMove, type Bot, type BotTurn, GringoError, type Move, type Seat, viewFor } from '@gringo/core';
import { assertOption } from '../connection/arguments.js';
import type { Clock } from '../connection/clock.js';
import { parseSeatMove } from '../connection/connection.js';
import { refusal } from '../connection/refusals.js';
import type { Report } from '../connection/report.js';
import { cautiousMove } from './cautious-move.js';
import type { Game } from './game.js';
import type { TableSettings } from './options.js';
import { PendingMove, type Submit } from './pending-move.js';
import type { Seats } from './seats.js';

interface Dependencies {
  readonly game: Game;
  readonly seats: Seats;
  readonly clock: Clock;
  readonly submit: Submit;
  readonly report: Report;
  readonly botDelay: TableSettings['botDelay'];
}

interface Turn {
  readonly seat: Seat;
  readonly bot: Bot;
  readonly moveCount: number;
  readonly pending: PendingMove;
  readonly abort: AbortController;
}

/** Asks the bot whose turn it is for a move. At most one bot is thinking at a time. */
export class BotTurns {
  readonly #bots = new Map<Seat, Bot>();
  readonly #table: Dependencies;
  #turn: Turn | undefined;

  constructor(table: Dependencies) {
    this.#table = table;
  }

  set(seat: Seat, bot: Bot | null): void {
    assertOption(
      bot === null || typeof bot === 'function',
      `The bot for seat ${seat} must be a function, or null.`,
    );
    if (bot) this.#bots.set(seat, bot);
    else this.#bots.delete(seat);
  }

  /** The seat whose bot must move. Where people may act too, as in the penalty, bots leave it to them. */
  get seatToMove(): Seat | undefined {
    if (this.#bots.size === 0) return undefined;
    const { toAct } = viewFor(this.#table.game.state, 'spectator');
    return toAct.every((seat) => this.#bots.has(seat)) ? toAct[0] : undefined;
  }

  /** Brings the turn in endpoint with the game and the bots as they now stand. */
  follow(): void {
    const { game, clock, submit } = this.#table;
    const seat = this.seatToMove;
    const bot = seat === undefined ? undefined : this.#bots.get(seat);
    const moveCount = game.moves.length;
    const previous = this.#turn;
    if (previous && previous.seat === seat && previous.bot === bot && previous.moveCount === moveCount)
      return;

    this.#turn = undefined;
    if (seat !== undefined && bot) {
      const turn = {
        seat,
        bot,
        moveCount,
        pending: new PendingMove(clock, submit),
        abort: new AbortController(),
      };
      this.#turn = turn;
      this.#begin(turn);
    }
    end(previous);
  }

  stop(): void {
    end(this.#turn);
  }

  #begin(turn: Turn): void {
    const { game, seats } = this.#table;
    const given: BotTurn = {
      view: viewFor(game.state, turn.seat),
      events: seats.eventsOf(turn.seat),
      signal: turn.abort.signal,
    };
    const think = (): Promise<void> => this.#think(turn, given);
    const delay = this.#delayOf(given);
    if (delay > 0) turn.pending.wait(delay, think);
    else void Promise.resolve().then(think);
  }

  #delayOf(turn: BotTurn): number {
    const { botDelay = 0, report } = this.#table;
    try {
      const delay = typeof botDelay === 'function' ? botDelay(turn) : botDelay;
      assertOption(Number.isFinite(delay), 'botDelay must return a number of milliseconds.');
      return delay;
    } catch (error) {
      report(error);
      return 0;
    }
  }

  async #think({ seat, bot, pending }: Turn, given: BotTurn): Promise<void> {
    if (pending.isCancelled) return;
    const { state } = this.#table.game;
    let move: Move;
    try {
      move = this.#legal(await bot(given), seat);
    } catch (error) {
      if (pending.isCancelled) return;
      this.#table.report(error);
      move = cautiousMove(state);
    }
    await pending.deliver(move);
  }

  #legal(answer: unknown, seat: Seat): Move {
    const { game } = this.#table;
    const reject = ({ code, message }: Pick<GringoError, 'code' | 'message'>): GringoError =>
      new GringoError(code, `The bot in seat ${seat} made an illegal move. ${message}`);
    const parsed = parseSeatMove(answer, seat, game.seatCount);
    if (!parsed.ok) throw reject(parsed.error);
    const result = parsed.move.seat === seat ? applyMove(game.state, parsed.move) : refusal('wrong-seat');
    if (!result.ok) throw reject(result.error);
    return parsed.move;
  }
}

function end(turn: Turn | undefined): void {
  turn?.pending.cancel();
  turn?.abort.abort();
}
