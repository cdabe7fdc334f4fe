import type { Board, Expedition, Player } from '../model/board.js';
import { ENGLISH_NAMES } from '../model/continent.js';
import { failOptions } from '../model/error.js';
import { isBetween } from '../model/input.js';
import type { Face } from '../model/move.js';
import { EMPTY_STACK, nightsIn, type Stack, sizeOf, withCard, withTopTurned } from '../model/stack.js';
import type { GameState } from '../model/state.js';
import { onePlayerLeft } from '../rules/victory.js';
import { assertView, type Card, type ExpeditionView, type PlayerView, type View } from './view.js';

/** A guess at one player's secrets. */
export interface Guess {
  /** The faces of their stack, bottom first. */
  readonly stack: readonly Face[];
  /** How many Nights they hold in hand. */
  readonly nightsInHand: number;
}

/**
 * Builds a state that a view might have come from, for a bot to search. The view's viewer sees it exactly as
 * `view`, and {@link applyMove} plays on from it. It has no history, so no record can be made of it.
 *
 * @param guesses - One for each seat, the viewer's own included. A player who is out holds no Nights in hand.
 * @param seed - For the imagined game's penalty shuffle.
 * @throws {@link GringoError} `invalid-options` if a guess contradicts the view.
 * @example
 * ```ts
 * import { createGame, imagineState, viewFor } from 'gringo';
 *
 * const view = viewFor(createGame({ players: 2 }), 0);
 * const state = imagineState(view, view.players.map(() => ({ stack: [], nightsInHand: 1 })), 'any seed');
 * ```
 */
export function imagineState(view: View, guesses: readonly Guess[], seed: string | number): GameState {
  assertView(view);
  const players = view.players.map((player) => imaginePlayer(view, player, guesses?.[player.seat]));
  const board: Board = {
    seed,
    toucansToWin: view.rules.toucansToWin,
    hasSkullPenalty: view.rules.penalty === 'skull',
    round: view.round,
    moveCount: view.moveCount,
    turn: view.phase === 'penalty' ? 'penalty' : (view.toAct[0] ?? 'nobody'),
    players,
    bid: view.bid && { seat: view.bid.seat, amount: view.bid.amount },
    expedition: view.expedition && imagineExpedition(view.expedition, players),
    victory: null,
  };
  if (view.winner !== null) {
    board.victory = { winner: view.winner, reason: onePlayerLeft(board) ? 'last-standing' : 'toucans' };
  }
  return {
    options: {
      players: view.players.map(({ id, name, keepsName, continent }) => ({
        ...(id !== null && { id }),
        ...((keepsName || name !== ENGLISH_NAMES[continent]) && { name }),
        continent,
      })),
      firstSeat: 0,
      seed,
      rules: { ...view.rules },
    },
    step: view.step,
    board,
  };
}

function imaginePlayer(view: View, seen: PlayerView, guess: Guess | undefined): Player {
  const { seat, handCount, toucans, passed, resigned = false } = seen;
  const fitsTable =
    guess?.stack?.length === seen.stack.length &&
    seen.stack.every(({ face }, position) =>
      (face ? [face] : ['day', 'night']).includes(guess.stack[position] as Face),
    );
  if (guess && fitsTable && isBetween(guess.nightsInHand, 0, handCount)) {
    const stack = stackOf(seen.stack, guess.stack);
    const nights = guess.nightsInHand + nightsIn(stack);
    const days = handCount + sizeOf(stack) - nights;
    const fitsHand = seat !== view.viewer || guess.nightsInHand === view.hand?.night;
    if (fitsHand && nights <= view.rules.nights && days <= view.rules.days) {
      return { days, nights, stack, toucans, passed, resigned };
    }
  }
  failOptions(`The guess for seat ${seat} does not fit the view.`);
}

/** The hidden faces of an expedition that is over decide nothing, so Days stand in for them. */
function imagineExpedition(seen: ExpeditionView, players: readonly Player[]): Expedition {
  return {
    seat: seen.seat,
    amount: seen.amount,
    reveals: seen.reveals.map(({ owner, face }) => ({ owner, face })),
    stacks:
      seen.outcome === 'underway'
        ? players.map((player) => player.stack)
        : seen.stacks.map((cards) => stackOf(cards, [])),
  };
}

function stackOf(cards: readonly Card[], guessed: readonly Face[]): Stack {
  return cards.reduce((stack, { face, revealed }, position) => {
    const grown = withCard(stack, face ?? guessed[position] ?? 'day');
    return revealed ? withTopTurned(grown) : grown;
  }, EMPTY_STACK);
}
