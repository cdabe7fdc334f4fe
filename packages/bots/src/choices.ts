import { type Face, GringoError, type Move, type PlayerView, type Seat, type View } from '@gringo/core';

export function movesIn({ legalMoves }: View): readonly Move[] {
  if (legalMoves.length > 0) return legalMoves;
  throw new GringoError('not-your-turn', 'A bot needs a view in which it has a legal move.');
}

export function selfIn(view: View): PlayerView {
  return view.players[(movesIn(view)[0] as Move).seat] as PlayerView;
}

export function cardsOf(player: PlayerView): number {
  return player.handCount + player.stack.length;
}

export function countNights(faces: readonly Face[]): number {
  return faces.filter((face) => face === 'night').length;
}

/** How many cards a stack gives, from the top, before its first Night. */
export function daysOnTop(faces: readonly (Face | null)[]): number {
  return faces.length - 1 - faces.lastIndexOf('night');
}

/** The move that places this face or, if the hand has none, the other. */
export function placing(view: View, face: Face): Move | undefined {
  const places = view.legalMoves.filter((move) => move.type === 'place');
  return places.find((move) => move.face === face) ?? places[0];
}

export function bidsIn(view: View): Extract<Move, { type: 'bid' }>[] {
  return view.legalMoves.filter((move) => move.type === 'bid');
}

export function passing(view: View): Move | undefined {
  return view.legalMoves.find((move) => move.type === 'pass');
}

/** The reveal whose target has the lowest risk. */
export function safestReveal(view: View, riskOf: (seat: Seat) => number): Move {
  const risks = view.legalMoves.map((move) => (move.type === 'reveal' ? riskOf(move.target) : 1));
  return view.legalMoves[risks.indexOf(Math.min(...risks))] as Move;
}
