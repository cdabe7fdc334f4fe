import type { Snapshot } from '@gringo/headless';

/** What a person is asked on their turn. */
export interface Question {
  /** Who is asked. */
  readonly name: string;
  readonly prompt: string;
  readonly choices: readonly string[];
}

/** Where a game is shown and answered: a full terminal, or plain lines through pipes. */
export interface Screen {
  /** Shows paragraphs until the player is ready. */
  readonly introduce: (paragraphs: readonly string[]) => Promise<void>;
  /** Waits until the next person has the keyboard to themselves. */
  readonly handOver: (name: string) => Promise<void>;
  /** With `skip`, a screen that reads keys offers to skip to the result. */
  readonly show: (snapshot: Snapshot, skip?: () => void) => void;
  /** Gives the index of the choice. Rejects with {@link Stopped} if the player quits. */
  readonly ask: (question: Question) => Promise<number | 'resign'>;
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
