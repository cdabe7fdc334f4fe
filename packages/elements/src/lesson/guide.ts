import type { Bot, GameRecord, Move, Seat } from '@gringo/core';
import { entriesOf } from '@gringo/core/internal';
import type { Connection, Snapshot, Table } from '@gringo/headless';
import { createListeners, logError } from '@gringo/headless/internal';
import { continues, isSame } from '../game/records.js';
import type { Script } from './lesson.js';

/** What a lesson's record has next. It is `left` if the game has taken another way. */
type Step =
  | { readonly name: 'learner' | 'other'; readonly move: Move }
  | { readonly name: 'resignation'; readonly seat: Seat }
  | { readonly name: 'ended' | 'left' };

function stepOf({ record, seat }: Script, played: GameRecord): Step {
  if (!continues(record, played)) return { name: 'left' };
  const next = entriesOf(record, played)[0]?.action;
  if (!next) return { name: 'ended' };
  if (next.type !== 'resign') return { name: next.seat === seat ? 'learner' : 'other', move: next };
  return next.seat === seat ? { name: 'ended' } : { name: 'resignation', seat: next.seat };
}

/** Takes a learner through a lesson at an ordinary table: it plays the other seats, and then hands them to bots. */
export class Guide {
  /** The learner's seat, with only the recorded move on offer. */
  readonly connection: Connection;
  readonly #table: Table;
  readonly #script: Script;
  readonly #bots: readonly (Bot | null)[];
  readonly #hasNote: (moveCount: number) => boolean;
  readonly #seat: Connection;
  /** The bots that are still to be seated. */
  #waitingBots: readonly (Bot | null)[];
  /** The last position whose note has been read. */
  #readAt = -1;
  #seen: { readonly from: Snapshot; readonly step: Step; readonly snapshot: Snapshot } | undefined;

  constructor(
    table: Table,
    script: Script,
    bots: readonly (Bot | null)[],
    hasNote: (moveCount: number) => boolean,
  ) {
    this.#table = table;
    this.#script = script;
    this.#bots = bots;
    this.#waitingBots = bots;
    this.#hasNote = hasNote;
    this.#seat = table.seat(script.seat);
    const getSnapshot = (): Snapshot => this.#now.snapshot;
    const { subscribe, notify } = createListeners(getSnapshot, logError);
    this.#seat.subscribe(() => {
      notify();
      this.advance();
    });
    this.connection = { ...this.#seat, getSnapshot, subscribe };
  }

  /** Whether the record still says what is played. */
  get isGuiding(): boolean {
    return !['ended', 'left'].includes(this.#now.step.name);
  }

  /** Whether the lesson's note for this position is about the game on the table. */
  hasReached(moveCount: number): boolean {
    return isSame(
      this.#table.save().moves.slice(0, moveCount),
      this.#script.record.moves.slice(0, moveCount),
    );
  }

  /** The position whose note waits to be read. */
  get waitsAt(): number | undefined {
    const { step, from } = this.#now;
    return this.#waits(step, from) ? from.view.moveCount : undefined;
  }

  readOn(): void {
    this.#readAt = this.waitsAt ?? this.#readAt;
    this.advance();
  }

  /** Does what comes next, unless that is for the learner. It waits until all have heard the last change. */
  advance(): void {
    queueMicrotask(() => {
      const { step, from } = this.#now;
      if (from.status !== 'open' || step.name === 'learner' || this.#waits(step, from)) return;
      if (step.name === 'other')
        void this.#table.seat(step.move.seat).send(step.move, { at: from.view.moveCount });
      else if (step.name === 'resignation') void this.#table.resign(step.seat);
      else this.#seatBots();
    });
  }

  #seatBots(): void {
    const bots = this.#waitingBots;
    this.#waitingBots = [];
    for (const [seat, bot] of bots.entries()) this.#table.setBot(seat, bot);
  }

  #waits({ name }: Step, { view }: Snapshot): boolean {
    const isBotNext = name === 'ended' && view.winner === null && view.legalMoves.length === 0;
    return (name === 'other' || isBotNext) && view.moveCount > this.#readAt && this.#hasNote(view.moveCount);
  }

  get #now(): { readonly from: Snapshot; readonly step: Step; readonly snapshot: Snapshot } {
    const from = this.#seat.getSnapshot();
    if (this.#seen?.from !== from) {
      const step = stepOf(this.#script, this.#table.save());
      this.#seen = { from, step, snapshot: this.#guided(from, step) };
    }
    return this.#seen;
  }

  #guided(snapshot: Snapshot, step: Step): Snapshot {
    const { view, events } = snapshot;
    const bots = this.#bots.flatMap((bot, seat) => (bot ? seat : []));
    const isOutcome = events.at(-1)?.type === 'roundStarted' && view.moveCount > this.#script.from;
    // The cards that a note tells of stay on the table until it has been read.
    const seen = {
      ...snapshot,
      bots,
      ...(isOutcome && this.#waits(step, snapshot) && ({ lingering: true } as const)),
    };
    if (step.name === 'resignation') return { ...seen, view: { ...view, legalMoves: [] } };
    if (!('move' in step)) return seen;
    const legalMoves = step.name === 'learner' ? [step.move] : [];
    return { ...seen, view: { ...view, toAct: [step.move.seat], legalMoves } };
  }
}
