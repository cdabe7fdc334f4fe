import { sum } from '../random.js';
import { depthOfNight, type Holding } from './holding.js';
import { otherSide, type Position } from './round.js';
import type { Situation } from './situation.js';

/** How a player who has not solved the game might play. */
export interface Habit {
  /** How common it is, against the other habits. */
  readonly share: number;
  /** How often they place their Night when they have the choice. */
  readonly trap: number;
  /** How often they place another card when they could open the auction. */
  readonly patience: number;
  /** How readily they bid into their own Night. */
  readonly bluff: number;
  /** How readily they bid for each card of the other's. */
  readonly nerve: number;
  /** How much they prefer a bid for the other's cards to a certain one. */
  readonly leap: number;
  /** How much more often they trap when they are behind in Toucans, and less often when ahead. */
  readonly alarm: number;
}

/** A player makes a bid that is certain this many times as often as the one below it. */
const CLIMB = 3;

/** Players who bid by the odds come first, and then some with grosser habits. */
export const HABITS: readonly Habit[] = [
  { share: 8, trap: 0.2, patience: 0.05, bluff: 0.15, nerve: 0.97, leap: 10, alarm: 0.33 },
  { share: 3, trap: 0.27, patience: 0.25, bluff: 0.06, nerve: 0.97, leap: 30, alarm: 0 },
  { share: 1, trap: 0.4, patience: 0.5, bluff: 0.1, nerve: 0.95, leap: 10, alarm: 0.1 },
  { share: 1, trap: 0.3, patience: 0.3, bluff: 0.1, nerve: 0.9, leap: 0.03, alarm: 0.1 },
  { share: 0.5, trap: 0.03, patience: 0.1, bluff: 0.05, nerve: 0.9, leap: 1, alarm: 0 },
  { share: 0.5, trap: 0.3, patience: 0.8, bluff: 0.02, nerve: 0.1, leap: 0.1, alarm: 0 },
  { share: 0.5, trap: 0.15, patience: 0.02, bluff: 0.6, nerve: 1, leap: 30, alarm: 0 },
  { share: 0.5, trap: 0.95, patience: 0.1, bluff: 0.4, nerve: 0.4, leap: 0.1, alarm: 0 },
];

/** 1 if only the mover's opponent is one Toucan from winning, -1 if only the mover is, and otherwise 0. */
export function dangerIn(situation: Situation, { turn }: Position): number {
  return situation[turn].needs - situation[otherSide(turn)].needs;
}

/** The chance of each of the mover's choices, if they play by this habit. */
export function habitChances(habit: Habit, position: Position, holding: Holding, danger: number): number[] {
  const { turn, placed, bid, choices } = position;
  const trap = Math.max(habit.trap / 2, habit.trap + danger * habit.alarm);
  const certain = Math.min(placed[turn], depthOfNight(holding, placed[turn]) - 1);
  const isClean = certain === placed[turn];
  const readiness = (amount: number): number => {
    if (amount <= certain) return 1;
    // Nerve gives out fast: a second card of the other's counts eight times as much as the first.
    if (isClean) return habit.nerve ** ((amount - certain) ** 3);
    // Nobody can raise a bid of every card, so it is no bluff but a card thrown away.
    return habit.bluff * (amount < placed[0] + placed[1] ? 1 : 0.01);
  };
  const moves = (choices.get(holding) ?? []).map(({ move }) => move);
  const likings = moves.map((move) => {
    if (move.type === 'place') return move.face === 'night' ? trap : 1 - trap;
    if (move.type !== 'bid') return 1;
    const risked = move.amount - certain;
    if (risked <= 0) return CLIMB ** risked;
    return (readiness(move.amount) * (isClean ? habit.leap : 1)) / risked ** 2;
  });
  // They first decide whether to bid at all, and then go by their likings within that half.
  const forBids = sum(likings.filter((_, at) => moves[at]?.type === 'bid'));
  const forOthers = sum(likings.filter((_, at) => moves[at]?.type !== 'bid'));
  const urge = readiness(bid + 1) * (bid === 0 ? 1 - habit.patience : 1);
  const bidding = forBids > 0 && forOthers > 0 ? urge : Number(forBids > 0);
  return likings.map(
    (liking, at) => liking * (moves[at]?.type === 'bid' ? bidding / forBids : (1 - bidding) / forOthers),
  );
}
