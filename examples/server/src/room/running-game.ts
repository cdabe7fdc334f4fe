import { type GameRecord, replay, type Seat, type Viewer } from '@gringo/core';
import { type Connection, createTable, type HostTable } from '@gringo/headless';
import type { InspectionEvent } from 'xstate';
import type { ChartStep } from '../protocol/messages.js';
import { choicesOf, type OnlineRecord } from '../seating/online-record.js';
import type { ServerContext } from './context.js';
import { chartStepOf, Inspectors } from './inspectors.js';
import { StandIns } from './stand-ins.js';

export interface GameListeners {
  readonly persist: (record: GameRecord) => Promise<void>;
  readonly onChart: (step: ChartStep) => void;
  readonly onStandIn: () => void;
  readonly onError: (error: unknown) => void;
}

/** A bot that plays for someone who may be looking on is this much slower, so that they can get a move in first. */
const IDLE_DELAY_FACTOR = 4;

/** A game that has started: `createTable`, with its bots, stand-ins and inspectors. */
export class RunningGame {
  readonly standIns: StandIns;
  /** The latest step, for a client that joins later. */
  chartStep: ChartStep | undefined;
  readonly #table: HostTable;
  readonly #inspectors = new Inspectors();

  constructor(record: OnlineRecord, { settings, bots }: ServerContext, listeners: GameListeners) {
    const { BOT_DELAY_MS, TURN_TIMEOUT_MS } = settings;
    const { turnTimeout } = choicesOf(record, TURN_TIMEOUT_MS);
    const idleDelay = Math.min(IDLE_DELAY_FACTOR * BOT_DELAY_MS, turnTimeout / 2);
    this.#table = createTable({
      // Nobody could move while no room had the game, so the turn starts again.
      restore: { ...record, deadline: undefined },
      bots: record.meta.bots?.map((level) => level && bots.botOf(level)),
      botDelay: ({ view }) =>
        this.standIns.isIdle(view.viewer as Seat) ? idleDelay : Math.min(BOT_DELAY_MS, turnTimeout / 2),
      turnTimeout,
      allowResign: true,
      announce: true,
      autoStart: false,
      persist: listeners.persist,
      onError: listeners.onError,
      onMove: ({ move, events }) => {
        this.#inspectors.send(move);
        const isPerson = record.meta.keys[move.seat] !== null;
        if (isPerson && events[0]?.type === 'timeRanOut') this.standIns.noteTimeout(move.seat);
      },
      onResign: ({ seat }) => this.#inspectors.send({ type: 'resign', seat }),
      inspect: (message) => {
        const step = chartStepOf(message);
        if (!step) return;
        this.chartStep = step;
        listeners.onChart(step);
      },
    });
    this.standIns = new StandIns(this.#table, listeners.onStandIn);
    this.#table.start();
  }

  get winner(): Seat | undefined {
    return this.#table.spectator().getSnapshot().view.winner ?? undefined;
  }

  /** Trying a move takes the seat back from a stand-in, even if the move comes too late. */
  connectionOf(viewer: Viewer): Connection {
    if (viewer === 'spectator') return this.#table.spectator();
    const connection = this.#table.seat(viewer);
    return {
      ...connection,
      send: (move, options) => {
        this.standIns.noteAction(viewer);
        return connection.send(move, options);
      },
    };
  }

  /** Returns a function that stops. */
  inspect(viewer: Viewer, listener: (message: InspectionEvent) => void): () => void {
    const played = replay(this.#table.save());
    return played.ok ? this.#inspectors.add(played.state, viewer, listener) : () => {};
  }

  close(): void {
    this.#table.close();
  }
}
