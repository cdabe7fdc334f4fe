// What the families of opponents have in common. None of them shares code with the bots under test.
import type { Bot, Face, Move, PlayerView, View } from '@gringo/core';

export type Random = () => number;

/** Makes one member of a family. `genes` decides its habits, and `luck` its choices in a game. */
export type Family = (genes: Random, luck: Random) => Bot;

/** Mulberry32, from a seed that is first spread over the word. */
export function createRandom(seed: number): Random {
  let word = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    word = (word + 0x6d2b79f5) | 0;
    let mixed = Math.imul(word ^ (word >>> 15), word | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const between = (random: Random, low: number, high: number): number => low + (high - low) * random();

export const oneOf = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(random() * items.length)] as Item;

export const selfIn = ({ players, legalMoves }: View): PlayerView =>
  players[(legalMoves[0] as Move).seat] as PlayerView;

export const hasTrap = ({ stack }: PlayerView): boolean => stack.some(({ face }) => face === 'night');

export const cardsDown = ({ players }: View): number => players.flatMap(({ stack }) => stack).length;

/** What a player would like to do with their turn. */
export interface Wish {
  readonly face: Face;
  /** Whether to place a card although they could bid. */
  readonly waits: boolean;
  readonly limit: number;
  /** Whether to bid the limit at once. */
  readonly leaps: boolean;
}

/** The legal move that comes nearest to a wish, while cards are being placed or bid for. */
export function grant({ legalMoves }: View, { face, waits, limit, leaps }: Wish): Move {
  const cards = legalMoves.filter((move) => move.type === 'place');
  const card = cards.find((move) => move.face === face) ?? cards[0];
  if (card && waits) return card;
  const bids = legalMoves.filter((move) => move.type === 'bid' && move.amount <= limit);
  const bid = leaps ? bids.at(-1) : bids[0];
  return bid ?? card ?? legalMoves.find(({ type }) => type === 'pass') ?? (legalMoves[0] as Move);
}

/** The move of an expedition or a penalty: the stack that is feared least, or else any. */
export function leastFeared({ legalMoves }: View, fearOf: (seat: number) => number, luck: Random): Move {
  const fears = legalMoves.map((move) => (move.type === 'reveal' ? fearOf(move.target) : 0) + luck() / 1000);
  return legalMoves[fears.indexOf(Math.min(...fears))] as Move;
}

export const isAfterAuction = ({ phase }: View): boolean => phase === 'expedition' || phase === 'penalty';
