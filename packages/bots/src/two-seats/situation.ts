import { FULL_HAND } from './holding.js';
import { type BySide, otherSide, type Position, positionsOf, type Side } from './round.js';

/** What everyone knows of a player between rounds. */
export interface PlayerFacts {
  readonly cards: number;
  /** The Toucans that they still need. */
  readonly needs: number;
  /** Roughly the chance that they still have their Night: one of {@link NIGHT_CHANCES}. Only 0 and 1 are exact. */
  readonly night: number;
}

/** All that the solution remembers of earlier rounds. */
export type Situation = BySide<PlayerFacts>;

export const MOST_NEEDED = 2;

/** The chances that the solution tells apart, for a player with one card, two, three and four. */
const NIGHT_CHANCES: readonly (readonly number[])[] = [
  [1, 0.5, 0.25, 0],
  [1, 0.67, 0.4, 0],
  [1, 0.75, 0.55],
  [1],
];

const ALL_FACTS = /* @__PURE__ */ listFacts();

function listFacts(): PlayerFacts[] {
  return NIGHT_CHANCES.flatMap((chances, index) =>
    chances.flatMap((night) => [1, MOST_NEEDED].map((needs) => ({ cards: index + 1, needs, night }))),
  );
}

/** Every situation, in the order of {@link indexOf}. */
export function listSituations(): Situation[] {
  return ALL_FACTS.flatMap((starter) => ALL_FACTS.map((other): Situation => [starter, other]));
}

/** Where a situation stands in the solution's tables. */
export function indexOf([starter, other]: Situation): number {
  const rank = ({ cards, needs, night }: PlayerFacts): number =>
    ALL_FACTS.findIndex((each) => each.cards === cards && each.needs === needs && each.night === night);
  return rank(starter) * ALL_FACTS.length + rank(other);
}

export function firstPosition([starter, other]: Situation): Position {
  return positionsOf([starter.cards, other.cards])[0] as Position;
}

/** The nearest facts that the solution knows. It never rounds a doubt to a certainty. */
function rounded(cards: number, needs: number, chance: number): PlayerFacts {
  const distance = (level: number): number =>
    level !== chance && Number.isInteger(level) ? 2 : Math.abs(level - chance);
  const night = (NIGHT_CHANCES[cards - 1] ?? []).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return { cards, needs, night };
}

/** A player of whom only the number of cards is known. */
export function firstFacts(cards: number, needs: number): PlayerFacts {
  return rounded(cards, needs, cards / FULL_HAND);
}

/** What a round showed of one player. */
export interface RoundResult {
  readonly days: number;
  readonly night: boolean;
  readonly lostCard: boolean;
  readonly earnedToucan: boolean;
}

/** Bayes' rule, as if they placed their cards in any order. They must have a card left and a Toucan to go. */
export function factsAfter({ cards, needs, night }: PlayerFacts, seen: RoundResult): PlayerFacts {
  const ifNight = night * (1 - seen.days / cards);
  const had = seen.night || night === 1 ? 1 : ifNight / (ifNight + 1 - night);
  const left = cards - Number(seen.lostCard);
  return rounded(left, needs - Number(seen.earnedToucan), (had * left) / cards);
}

/**
 * The situation after an expedition that meets this side's Night, or none. The traveller is its side 0. It is
 * `undefined` if the game is over, won by a success or lost by a failure. A test checks this against the core.
 */
export function situationAfter(
  situation: Situation,
  { turn, placed, bid }: Position,
  night: Side | null,
): Situation | undefined {
  const [own, other] = [situation[turn], situation[otherSide(turn)]];
  const succeeds = night === null;
  if (succeeds ? own.needs === 1 : own.cards === 1) return undefined;
  const ownDays = Math.min(bid, placed[turn]);
  return [
    factsAfter(own, { days: ownDays, night: night === turn, lostCard: !succeeds, earnedToucan: succeeds }),
    factsAfter(other, {
      days: succeeds ? bid - ownDays : 0,
      night: night === otherSide(turn),
      lostCard: false,
      earnedToucan: false,
    }),
  ];
}
