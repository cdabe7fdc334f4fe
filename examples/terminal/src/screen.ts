import type { Snapshot } from '@gringo/headless';

/** Where a game is shown and answered: a full terminal, or plain lines through pipes. */
export interface Screen {
  /** Shows paragraphs until the player is ready. */
  readonly introduce: (paragraphs: readonly string[], proceed: string) => Promise<void>;
  /** Waits until the next person has the keyboard to themselves. */
  readonly handOver: (name: string) => Promise<void>;
  readonly show: (snapshot: Snapshot) => void;
  /** Gives the index of the choice. Rejects with {@link Stopped} if the player quits. */
  readonly choose: (question: string, choices: readonly string[]) => Promise<number>;
  readonly close: () => void;
}

/** The player has left before the end. */
export class Stopped extends Error {
  readonly exitCode: number;

  constructor(exitCode: number) {
    super('stopped');
    this.exitCode = exitCode;
  }
}
