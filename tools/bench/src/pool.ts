import type { Bot, Move } from '@gringo/core';

/** The habits of a sparring partner. They share no code with the bots under test. */
interface Habits {
  /** How often it places a Night. */
  readonly trap: number;
  /** How often it bids over its own Night. */
  readonly bluff: number;
  /** The share of other players' cards that it will bid for. */
  readonly daring: number;
  /** Whether it bids its limit at once. */
  readonly leaps: boolean;
  /** Cards that it likes to have down before it opens the auction. */
  readonly builds: number;
}

export const POOL = {
  timid: { trap: 0.3, bluff: 0.02, daring: 0.1, leaps: false, builds: 2 },
  reckless: { trap: 0.15, bluff: 0.5, daring: 0.85, leaps: true, builds: 1 },
  trapping: { trap: 1, bluff: 0.35, daring: 0.35, leaps: false, builds: 1 },
  honest: { trap: 0.35, bluff: 0, daring: 0.5, leaps: false, builds: 1 },
} as const satisfies Record<string, Habits>;

export function sparringBot(habits: Habits, seed: number): Bot {
  let word = seed;
  const chance = (): number => {
    word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
    return word / 2 ** 32;
  };
  return ({ view: { legalMoves, players, viewer } }) => {
    const own = players.find(({ seat }) => seat === viewer)?.stack ?? [];
    const others = players.flatMap(({ stack }) => stack).length - own.length;
    const isClean = own.every(({ face }) => face === 'day');
    const bluffLimit = chance() < habits.bluff ? 2 : 0;
    const limit = isClean ? own.length + Math.round(others * habits.daring) : bluffLimit;
    const bids = legalMoves.filter((move) => move.type === 'bid' && move.amount <= limit);
    const face = chance() < habits.trap ? 'night' : 'day';
    const cards = legalMoves.filter((move) => move.type === 'place');
    const card = cards.find((move) => move.face === face) ?? cards[0];
    const bid = habits.leaps ? bids.at(-1) : bids[0];
    const anyOther = legalMoves[0]?.type === 'bid' ? 0 : Math.floor(chance() * legalMoves.length);
    if (card && own.length < habits.builds) return card;
    return bid ?? card ?? legalMoves.find(({ type }) => type === 'pass') ?? (legalMoves[anyOther] as Move);
  };
}
