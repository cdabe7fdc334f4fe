import { type Face, GringoError, type Move, type PlayerView, type View } from '@gringo/core';

export function movesIn({ legalMoves }: View): readonly Move[] {
  if (legalMoves.length > 0) return legalMoves;
  throw new GringoError('not-your-turn', 'A bot needs a view in which it has a legal move.');
}

/** The player who is to choose. */
export function selfIn(view: View): PlayerView {
  return view.players[(movesIn(view)[0] as Move).seat] as PlayerView;
}

/** How many cards a player still owns, in hand and on the table. */
export function cardsOf(player: PlayerView): number {
  return player.handCount + player.stack.length;
}

/** Whether a player is one Toucan from winning. */
export function isNearWin(player: PlayerView | undefined, { rules }: View): boolean {
  return player?.eliminated === false && player.toucans === rules.toucansToWin - 1;
}

export function countNights(faces: readonly Face[]): number {
  return faces.filter((face) => face === 'night').length;
}

/** How many cards a stack gives, from the top, before its first Night. */
export function daysOnTop(faces: readonly (Face | null)[]): number {
  return faces.length - 1 - faces.lastIndexOf('night');
}

/** The move that places this face or, if the hand has none, the other. */
export function placing(moves: readonly Move[], face: Face): Move | undefined {
  return (
    moves.find((move) => move.type === 'place' && move.face === face) ??
    moves.find((move) => move.type === 'place')
  );
}

/** The bids among the moves, lowest first. */
export function bidsIn(moves: readonly Move[]): Extract<Move, { type: 'bid' }>[] {
  return moves.filter((move) => move.type === 'bid');
}

export function passing(moves: readonly Move[]): Move | undefined {
  return moves.find((move) => move.type === 'pass');
}

/** The first of the moves with the highest score. */
export function bestOf(moves: readonly Move[], scoreOf: (move: Move) => number): Move {
  const scores = moves.map(scoreOf);
  return moves[scores.indexOf(Math.max(...scores))] as Move;
}

/** Whether cards are still being placed or bid for. */
export function isOpen({ phase }: View): boolean {
  return phase === 'placement' || phase === 'auction';
}
