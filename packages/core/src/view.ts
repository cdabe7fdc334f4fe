import { countInHand, type Expedition, handCount, isEliminated, type Player, playerAt } from './board.js';
import { type Continent, ENGLISH_NAMES } from './continent.js';
import type { GameEvent } from './event.js';
import { outcomeOf } from './expedition.js';
import type { GameState } from './game.js';
import { movesFor } from './legal.js';
import type { Face, Move } from './move.js';
import type { Rules } from './options.js';
import { assertViewer, type Seat, type Viewer } from './seat.js';
import { faceAt, hiddenIn, type Stack, sizeOf } from './stack.js';
import { type Phase, stepById } from './steps.js';
import { seatsToAct } from './turn.js';

/** A card on the table. */
export interface Card {
  /** The face, if the card is revealed or the viewer's own. */
  readonly face: Face | null;
  /** Whether the traveller has turned it over. */
  readonly revealed: boolean;
}

/** A player, as a viewer sees them. */
export interface PlayerView {
  /** Where they sit. */
  readonly seat: Seat;
  /** The app's own name for them, if it gave one. */
  readonly id: string | null;
  /** Their name or, if they have none, their continent's English name. */
  readonly name: string;
  /** The continent that they travel for. */
  readonly continent: Continent;
  /** Toucans earned so far. */
  readonly toucans: number;
  /** How many cards they hold. */
  readonly handCount: number;
  /** Their cards on the table, bottom first. */
  readonly stack: readonly Card[];
  /** Whether they have left this round's auction. */
  readonly passed: boolean;
  /** Whether they have lost every card. */
  readonly eliminated: boolean;
}

/** An expedition, as a viewer sees it. */
export interface ExpeditionView {
  /** The traveller. */
  readonly seat: Seat;
  /** How many cards they must turn over. */
  readonly amount: number;
  /** The cards turned over, in order. */
  readonly reveals: readonly { readonly owner: Seat; readonly face: Face }[];
  /** How it stands. */
  readonly outcome: 'underway' | 'success' | 'failure';
  /** By seat, the table as it lay after the latest reveal, before any card went back. */
  readonly stacks: readonly (readonly Card[])[];
}

/** All that one viewer may know of the game as it stands. It is plain JSON, and safe to send to that viewer. */
export interface View {
  /** Whose view this is. */
  readonly viewer: Viewer;
  /** What the game waits for. */
  readonly phase: Phase;
  /** The round, from 1. */
  readonly round: number;
  /** Moves accepted so far. */
  readonly moveCount: number;
  /** The house rules. */
  readonly rules: Rules;
  /** Who may move, ascending: several seats in the penalty, and none after victory. */
  readonly toAct: readonly Seat[];
  /** The players, by seat. */
  readonly players: readonly PlayerView[];
  /** The viewer's own hand, or `null` for a spectator. */
  readonly hand: { readonly day: number; readonly night: number } | null;
  /** The highest bid of this round. */
  readonly bid: { readonly seat: Seat; readonly amount: number } | null;
  /** The expedition under way, else the latest, so that a screen can show how it ended. */
  readonly expedition: ExpeditionView | null;
  /** The winner, once there is one. */
  readonly winner: Seat | null;
  /** The viewer's own legal moves. */
  readonly legalMoves: readonly Move[];
}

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

/**
 * Builds what one viewer may know, field by field. It shares no object with the state.
 *
 * @throws {@link GringoError} `invalid-viewer` for anything but a seat at this table or `'spectator'`.
 * @example
 * ```ts
 * import { createGame, viewFor } from '@gringo/core';
 *
 * const state = createGame({ players: 3 });
 * viewFor(state, 1).hand; // { day: 3, night: 1 }
 * viewFor(state, 'spectator').hand; // null
 * ```
 */
export function viewFor(state: GameState, viewer: Viewer): View {
  const { options, board } = state;
  assertViewer(viewer, board.players.length);
  const { days, nights, toucansToWin } = options.rules;
  return {
    viewer,
    phase: stepById(state.step).phase,
    round: board.round,
    moveCount: board.moveCount,
    rules: { days, nights, toucansToWin },
    toAct: seatsToAct(board),
    players: options.players.map(({ id, name, continent }, seat) => {
      const player = playerAt(board, seat);
      return {
        seat,
        id: id ?? null,
        name: name ?? ENGLISH_NAMES[continent],
        continent,
        toucans: player.toucans,
        handCount: handCount(player),
        stack: cardsFor(player.stack, seat === viewer),
        passed: player.passed,
        eliminated: isEliminated(player),
      };
    }),
    hand: viewer === 'spectator' ? null : handOf(playerAt(board, viewer)),
    bid: board.bid && { seat: board.bid.seat, amount: board.bid.amount },
    expedition: board.expedition && expeditionFor(board.expedition, viewer),
    winner: board.victory?.winner ?? null,
    legalMoves: movesFor(state, viewer),
  };
}

function handOf(player: Player): View['hand'] {
  return { day: countInHand(player, 'day'), night: countInHand(player, 'night') };
}

function expeditionFor(expedition: Expedition, viewer: Viewer): ExpeditionView {
  return {
    seat: expedition.seat,
    amount: expedition.amount,
    reveals: expedition.reveals.map(({ owner, face }) => ({ owner, face })),
    outcome: outcomeOf(expedition),
    stacks: expedition.stacks.map((stack, seat) => cardsFor(stack, seat === viewer)),
  };
}

/** Rule 4: a player sees the faces of their own cards only, and of those turned over. */
function cardsFor(stack: Stack, isOwn: boolean): Card[] {
  // Sized in advance, because an array that is pushed to takes several times the memory.
  const cards = new Array<Card>(sizeOf(stack));
  for (let position = 0; position < cards.length; position++) {
    const revealed = position >= hiddenIn(stack);
    cards[position] = { face: revealed || isOwn ? faceAt(stack, position) : null, revealed };
  }
  return cards;
}
