import type { Board } from './board.js';
import type { FilledOptions } from './options.js';

/** The part of a round that the game waits in. The chart also has `elimination`, which it only passes through. */
export type Phase = 'placement' | 'auction' | 'expedition' | 'penalty' | 'victory';

/**
 * The innermost state of the chart that the game waits in. An expedition is `ownCards` and then `otherStacks`. A
 * penalty is `blindPick` or, where the traveller chooses under Skull's penalty, `ownChoice`.
 */
export type Step =
  'placement' | 'auction' | 'ownCards' | 'otherStacks' | 'blindPick' | 'ownChoice' | 'victory';

/** Any state of the chart: also the groups, and those that a game only passes through. */
export type StateId = Phase | Step | 'success' | 'cardGone' | 'elimination';

/**
 * The tags of the chart, which say who must act: the one player whose turn it is, the traveller, or an opponent of the
 * traveller. `view.toAct` has their seats.
 */
export type StateTag = 'playerInTurn' | 'traveller' | 'opponent';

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
