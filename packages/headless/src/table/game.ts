import {
  type GameActor,
  type GameEvent,
  type GameInput,
  type GameRecord,
  type GameState,
  gringoMachine,
} from '@gringo/core';
import { copyRecord, type Entry, type Past, pastOf, withEntry, withTicket } from '@gringo/core/internal';
import { createActor, type Subscription } from 'xstate';

/** Hears what the actor does. */
export interface Follower {
  /** The game has gone on from `before`. */
  readonly onChange: (before: Past) => void;
  /** The actor has stopped, or failed, before the game's end. */
  readonly onStop: () => void;
  readonly onError: (error: unknown) => void;
}

/** The actor under a table, its own or the app's, and what the table has seen of it. It holds every secret. */
export class Game {
  readonly actor: GameActor;
  past: Past;
  deadline: number | null = null;
  readonly #isOwn: boolean;
  #follower: Follower | undefined;
  #subscription: Subscription | undefined;
  /** Judges the move that waits in the actor's mailbox, which xstate empties when the game ends. */
  #admitWaiting: (() => boolean) | undefined;
  /** `midChange` is between a last time-out and the resignation that it brings, which are shown as one. */
  #stage: 'open' | 'midChange' | 'closed' = 'open';

  constructor(source: { readonly actor: GameActor } | { readonly input: GameInput }) {
    this.#isOwn = 'input' in source;
    this.actor = 'input' in source ? createActor(gringoMachine, source) : source.actor;
    const snapshot = this.actor.getSnapshot();
    if (snapshot.error && !snapshot.context?.options) throw snapshot.error;
    this.past = pastOf(snapshot);
    if (this.#isOwn) this.actor.start();
  }

  get state(): GameState {
    return this.past.state;
  }

  get events(): readonly GameEvent[] {
    return this.past.events;
  }

  get seatCount(): number {
    return this.state.options.players.length;
  }

  get moveCount(): number {
    return this.past.record.moves.length;
  }

  get isOver(): boolean {
    return this.events.at(-1)?.type === 'gameWon';
  }

  /** The record as it stands, or as it would after more entries. */
  record(deadline: number | null, entries: readonly Entry[] = []): GameRecord {
    return copyRecord({
      ...entries.reduce(withEntry, this.past.record),
      ...(deadline !== null && { deadline }),
    });
  }

  /** Listens to the actor, in place of any earlier listening, and tells what it has done meanwhile. */
  follow(follower: Follower): void {
    if (this.#stage === 'closed') return;
    const catchUp = (): void => this.#catchUp();
    const error = (thrown: unknown): void => {
      follower.onError(thrown);
      catchUp();
    };
    this.#follower = follower;
    this.#subscription?.unsubscribe();
    this.#subscription = this.actor.subscribe({ next: catchUp, complete: catchUp, error });
    catchUp();
  }

  /**
   * Sends the actor a move or a resignation. When the actor comes to it, `judge` gives no entry to refuse it, or it
   * and any forfeit that follows.
   *
   * @returns A promise of that moment, if the actor is busy or has not started.
   */
  send({ action, mark }: Entry, judge: () => readonly Entry[]): Promise<void> | undefined {
    let onJudged: (() => void) | undefined;
    const admit = (): boolean => {
      this.#admitWaiting = undefined;
      this.#catchUp();
      const [accepted, forfeit] = this.#stage === 'closed' ? [] : judge();
      if (forfeit) this.#sendForfeit(forfeit);
      onJudged?.();
      return accepted !== undefined;
    };
    this.#admitWaiting = admit;
    if (this.isOver) admit();
    else this.actor.send(withTicket(action, { mark, admit }));
    if (this.#admitWaiting !== admit) return undefined;
    return new Promise((resolve) => {
      onJudged = resolve;
    });
  }

  close(): void {
    this.#stage = 'closed';
    this.#subscription?.unsubscribe();
    if (this.#isOwn) this.actor.stop();
  }

  #sendForfeit({ action, mark }: Entry): void {
    const admit = (): boolean => {
      if (this.#stage === 'midChange') this.#stage = 'open';
      return true;
    };
    this.#stage = 'midChange';
    this.actor.send(withTicket(action, { mark, admit }));
  }

  #catchUp(): void {
    const snapshot = this.actor.getSnapshot();
    const isActive = snapshot.status === 'active';
    if (this.#stage === 'closed' || (this.#stage === 'midChange' && isActive)) return;
    const [before, now] = [this.past, pastOf(snapshot)];
    if (now.record !== before.record) {
      this.past = now;
      this.#follower?.onChange(before);
    }
    if (this.isOver) this.#admitWaiting?.();
    else if (!isActive) this.#follower?.onStop();
  }
}
