import type { GameEvent, Move, Result, Seat, View } from '@gringo/core';

/** Whether a connection still works: `closed` if the table was closed, `disconnected` if the channel was lost. */
export type Status = 'open' | 'closed' | 'disconnected';

/** All that one viewer knows of a table at one moment. It is plain data, safe to freeze, clone or send. */
export interface Snapshot {
  /** The game as it stands. */
  readonly view: View;
  /** The whole game so far, filtered for the viewer. */
  readonly events: readonly GameEvent[];
  /** When the turn clock runs out, in milliseconds since 1970 on the host's clock. */
  readonly deadline: number | null;
  /** Whether the connection still works. */
  readonly status: Status;
  /** At a table with `announce`: the seats that a bot plays now, stand-ins included. */
  readonly bots?: readonly Seat[];
  /** The seats that a bot plays for a person, if there are any. */
  readonly standIns?: readonly Seat[];
  /** Milliseconds to add to this device's time to get the host's, when a deadline runs and the clocks differ. */
  readonly clockOffset?: number;
  /** From {@link sharedDevice}: the person who must take the device, and then call `show()`. */
  readonly waitingFor?: Seat;
  /** From {@link paced}: newer changes were waiting when this was given out, so it offers no move and no deadline. */
  readonly behind?: true;
  /** From {@link paced}: an expedition or a round has just ended, and this is the pause in which to show how. */
  readonly lingering?: true;
}

/** Hears each new snapshot: a function, or an observer as xstate has them. */
export type Listener = ((snapshot: Snapshot) => void) | { readonly next?: (snapshot: Snapshot) => void };

/** A move whose `seat` may be left out, since a connection knows its own. */
export type SeatMove<Each extends Move = Move> = Each extends Move
  ? Omit<Each, 'seat'> & { readonly seat?: Seat }
  : never;

/** All that a player, a screen or a socket ever gets. It is the same locally and remotely, and uses no `this`. */
export interface Connection {
  /** The latest snapshot: the same object until something changes. */
  readonly getSnapshot: () => Snapshot;
  /** Calls the listener after each change, but not at once. */
  readonly subscribe: (listener: Listener) => { readonly unsubscribe: () => void };
  /**
   * Makes a move. It always settles and never rejects. With `at`, the `moveCount` of the view that the move was
   * chosen from, a move that comes late or twice is refused as `stale-move`.
   */
  readonly send: (move: SeatMove, options?: { readonly at?: number }) => Promise<Result>;
  /** Takes this seat out of the game, in or out of turn. Only a seat at a table with `allowResign` has it. */
  readonly resign?: () => Promise<Result>;
  /** Takes this seat back from its stand-in, as a move does too. A spectator has none. */
  readonly takeBack?: () => Promise<Result>;
}
