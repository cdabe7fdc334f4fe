import type { Board } from './board.js';
import type { FilledOptions } from './options.js';

/** The part of a round that the game waits in. The chart also has `elimination`, which it only passes through. */
export type Phase = 'placement' | 'auction' | 'expedition' | 'penalty' | 'victory';

/**
 * A game at one moment: immutable, plain JSON, and for the host alone, since it holds every secret. Read it
 * through {@link viewFor}. Its shape is private and holds for one release only, so store a {@link GameRecord}.
 */
export interface GameState {
  /** The options with every default filled in, the seed included. */
  readonly options: FilledOptions;
  /** @internal */
  readonly step: string;
  /** @internal */
  readonly board: Board;
}
