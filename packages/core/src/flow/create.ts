import { dealBoard } from '../model/board.js';
import { fillOptions } from '../model/fill-options.js';
import type { GameOptions } from '../model/options.js';
import type { GameState } from '../model/state.js';
import { flow } from './flow.js';

/**
 * Sets up a game.
 *
 * @throws {@link GringoError} `invalid-options`, with a message that names the option. A misspelt key is refused too.
 * @example
 * ```ts
 * import { createGame } from 'gringo';
 *
 * const quick = createGame({ players: [{ name: 'Host' }, { continent: 'asia' }], rules: { toucansToWin: 1 } });
 * ```
 */
export function createGame(options: GameOptions): GameState {
  const filled = fillOptions(options);
  return { options: filled, step: flow.initial, board: dealBoard(filled) };
}
