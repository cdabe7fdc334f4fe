import type { GameEvent } from '../model/event.js';
import type { Move } from '../model/move.js';
import type { View } from './view.js';

/** What a bot gets when it must move: no more than a person in its seat would know. */
export interface BotTurn {
  /** The bot's view. */
  readonly view: View;
  /** The whole game so far, filtered for the bot's seat. */
  readonly events: readonly GameEvent[];
  /** Aborts when the answer is no longer wanted. */
  readonly signal?: AbortSignal;
}

/** A player that is a program. It answers with one of `view.legalMoves`. */
export type Bot = (turn: BotTurn) => Move | Promise<Move>;
