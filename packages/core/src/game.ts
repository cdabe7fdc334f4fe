import { type Board, copyBoard, dealBoard } from './board.js';
import { type Result, refuse } from './error.js';
import type { GameEvent } from './event.js';
import { flow } from './flow.js';
import { type Move, readMove } from './move.js';
import { type FilledOptions, fillOptions, type GameOptions } from './options.js';
import { explain } from './refusal.js';
import { type Step, stepById } from './steps.js';
import { mayAct } from './turn.js';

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

/**
 * Sets up a game.
 *
 * @throws {@link GringoError} `invalid-options`, with a message that names the option.
 * @example
 * ```ts
 * import { createGame } from '@gringo/core';
 *
 * const quick = createGame({ players: [{ name: 'Host' }, { continent: 'asia' }], rules: { toucansToWin: 1 } });
 * ```
 */
export function createGame(options: GameOptions): GameState {
  const filled = fillOptions(options);
  return { options: filled, step: flow.initial, board: dealBoard(filled) };
}

/**
 * Makes a move. It leaves `state` as it was, and never throws, whatever it is given as a move.
 *
 * @returns The next state and the unfiltered events, or a refusal whose message says what would be allowed.
 * @example
 * ```ts
 * import { applyMove, createGame } from '@gringo/core';
 *
 * const result = applyMove(createGame({ players: 3 }), { type: 'place', seat: 0, face: 'day' });
 * console.log(result.ok ? result.events : result.error.message);
 * ```
 */
export function applyMove(
  state: GameState,
  move: Move,
): Result<{ readonly state: GameState; readonly events: readonly GameEvent[] }> {
  const made = readMove(move, state.board.players.length);
  if (typeof made === 'string') return refuse('invalid-move', made);
  if (state.board.victory) return explain('game-over', state, made);
  if (!mayAct(state.board, made.seat)) return explain('not-your-turn', state, made);
  const transition = stepById(state.step).moves.find(({ type }) => type === made.type);
  if (!transition) return explain('wrong-phase', state, made);
  const breach = transition.check(state.board, made);
  if (breach) return explain(breach, state, made);

  const board = copyBoard(state.board);
  const events: GameEvent[] = [];
  board.moveCount += 1;
  transition.play(board, events, made);
  const step = settle(transition.next, board, events);
  return { ok: true, state: { options: state.options, step: step.id, board }, events };
}

/** Follows the transitions that need no move, to the step that waits for one. */
export function settle(step: Step, board: Board, events: GameEvent[]): Step {
  for (const { fact, effect, next } of step.exits) {
    if (fact && !fact(board)) continue;
    effect?.(board, events);
    return settle(next, board, events);
  }
  return step;
}
