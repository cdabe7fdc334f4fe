import { applyMove, createGame, imagineState, legalMoves, type Move, type View, viewFor } from '@gringo/core';
import { cardsOf } from '../choices.js';
import { depthOfNight, type Holding, holdingOf, holdingsOf, IN_HAND, SET, stackOf } from './holding.js';

/** Side 0 starts the round. In this folder's moves, `seat` is a side. */
export type Side = 0 | 1;
export type BySide<Item> = readonly [Item, Item];
export const SIDES: BySide<Side> = [0, 1];

export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** What both players see at one point of a round. Auctions that come to the same bid share a position. */
export interface Position {
  /** Who moves or, once the auction is over, who travels. */
  readonly turn: Side;
  readonly placed: BySide<number>;
  /** The highest bid: 0 before the auction. */
  readonly bid: number;
  readonly isOver: boolean;
  /** The legal moves, by what the mover holds. There are none once the auction is over. */
  readonly choices: ReadonlyMap<Holding, readonly Choice[]>;
}

export interface Choice {
  readonly move: Move;
  /** What the mover holds afterwards. */
  readonly holding: Holding;
  readonly next: Position;
}

const rounds = new Map<string, readonly Position[]>();

/** Every position of a round between players with this many cards, found by asking the core. The first is its start. */
export function positionsOf(cards: BySide<number>): readonly Position[] {
  const known = rounds.get(cards.join());
  if (known) return known;
  const startPosition = cards.map((count) => ({ days: count - SET.nights }));
  const positions = new Map<string, Position>();
  explore(viewFor(createGame({ players: 2, seed: 0, rules: SET, startPosition }), 'spectator'), positions);
  const round = [...positions.values()].reverse();
  rounds.set(cards.join(), round);
  return round;
}

function explore(view: View, positions: Map<string, Position>): Position {
  const turn = view.toAct[0] as Side;
  const placed = view.players.map(({ stack }) => stack.length) as [number, number];
  const [bid, isOver] = [view.bid?.amount ?? 0, view.phase === 'expedition'];
  const key = [turn, placed, bid, isOver].join();
  const known = positions.get(key);
  if (known) return known;

  const holdings = view.players.map((player) => holdingsOf(cardsOf(player), player.stack.length));
  const choicesWith = (holding: Holding): Choice[] => {
    const guesses = SIDES.map((side) => {
      const held = side === turn ? holding : (holdings[side]?.[0] as Holding);
      return { stack: stackOf(held, placed[side]), nightsInHand: Number(held === IN_HAND) };
    });
    const state = imagineState(view, guesses, 0);
    return legalMoves(state).map((move) => {
      const result = applyMove(state, move);
      if (!result.ok) throw result.error;
      const { players, hand } = viewFor(result.state, turn);
      const stack = players[turn]?.stack.map(({ face }) => face) ?? [];
      const next = explore(viewFor(result.state, 'spectator'), positions);
      return { move, holding: holdingOf(stack, hand?.night ?? 0), next };
    });
  };
  const choices = new Map(isOver ? [] : holdings[turn]?.map((holding) => [holding, choicesWith(holding)]));
  const position = { turn, placed, bid, isOver, choices };
  positions.set(key, position);
  return position;
}

/**
 * Whose Night the expedition meets, or `null` if it succeeds. With one other stack the traveller has no choice to
 * make, so this stands in for playing each reveal through the core. A test checks every case against the core.
 */
export function nightMet({ turn, placed, bid }: Position, holdings: BySide<Holding>): Side | null {
  const other = otherSide(turn);
  if (depthOfNight(holdings[turn], placed[turn]) <= bid) return turn;
  return depthOfNight(holdings[other], placed[other]) <= bid - placed[turn] ? other : null;
}

/** Makes a pair from what one side has and what the other has. */
export function bySide<Item>(side: Side, own: Item, other: Item): BySide<Item> {
  return side === 0 ? [own, other] : [other, own];
}
