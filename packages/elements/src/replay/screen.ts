import type { View, Viewer } from '@gringo/core';
import type { Locale } from '@gringo/core/text';
import type { ReplayLabels } from './labels.js';
import type { Position } from './saved-game.js';

/** What every drawing function of the replay is given. */
export interface Screen {
  readonly position: Position;
  /** The position's view, with names that are safe to put into a sentence. */
  readonly view: View;
  readonly moveCount: number;
  readonly labels: ReplayLabels;
  readonly locale: Locale;
  readonly isPlaying: boolean;
  readonly togglePlay: () => void;
  readonly goTo: (move: number) => void;
  /** Goes to the position before a move, and brings the board and the coach's reason into sight. */
  readonly showChoice: (at: number) => void;
  readonly seeAs: (viewer: Viewer) => void;
}
