import type { Move } from '@gringo/core';
import type { Chances } from '@gringo/core/text';
import type { Scene } from '../scene.js';
import type { Words } from '../words/words.js';

/** What every drawing function is given. */
export interface Screen {
  readonly scene: Scene;
  readonly words: Words;
  /** Whether the controls are too new to be pressed. */
  readonly isLocked: boolean;
  /** The same for those that stay from move to move. */
  readonly areToolsLocked: boolean;
  /** What is on its way to the host. */
  readonly pending?: Move | 'resignation';
  /** The coach's answer, while a hint is shown. */
  readonly chances?: Chances;
  readonly onMove?: (move: Move) => void;
}

/** 0, 1, 2 and so on, to draw something several times. */
export function numbered(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
