import { movesFor } from '../flow/legal.js';
import { stepOf } from '../flow/steps.js';
import {
  countInHand,
  type Expedition,
  handCount,
  isEliminated,
  type Player,
  playerAt,
} from '../model/board.js';
import { ENGLISH_NAMES } from '../model/continent.js';
import { assertViewer, type Viewer } from '../model/seat.js';
import { faceAt, hiddenIn, type Stack, sizeOf } from '../model/stack.js';
import type { GameState, Step } from '../model/state.js';
import { outcomeOf } from '../rules/expedition.js';
import { seatsToAct } from '../rules/turn.js';
import type { Card, ExpeditionView, PlayerView, View } from './view.js';

/**
 * Builds what one viewer may know, field by field. It shares no object with the state.
 *
 * @throws {@link GringoError} `invalid-viewer` for anything but a seat at this table or `'spectator'`, and
 * `invalid-options` if `state` is no state.
 * @example
 * ```ts
 * import { createGame, viewFor } from 'gringo';
 *
 * const state = createGame({ players: 3 });
 * viewFor(state, 1).hand; // { day: 3, night: 1 }
 * viewFor(state, 'spectator').hand; // null
 * ```
 */
export function viewFor(state: GameState, viewer: Viewer): View {
  const step = stepOf(state);
  const { options, board } = state;
  assertViewer(viewer, board.players.length);
  const { days, nights, toucansToWin, penalty } = options.rules;
  return {
    viewer,
    phase: step.phase,
    step: step.id as Step,
    round: board.round,
    moveCount: board.moveCount,
    rules: penalty ? { days, nights, toucansToWin, penalty } : { days, nights, toucansToWin },
    toAct: seatsToAct(board),
    players: options.players.map(({ id, name, continent }, seat) => {
      const player = playerAt(board, seat);
      const seen = {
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
      const named: PlayerView = name === ENGLISH_NAMES[continent] ? { ...seen, keepsName: true } : seen;
      return player.resigned ? { ...named, resigned: true } : named;
    }),
    hand: viewer === 'spectator' ? null : handOf(playerAt(board, viewer)),
    bid: board.bid && { seat: board.bid.seat, amount: board.bid.amount },
    expedition: board.expedition && expeditionFor(board.expedition, viewer),
    winner: board.victory?.winner ?? null,
    legalMoves: movesFor(step, board, viewer),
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
