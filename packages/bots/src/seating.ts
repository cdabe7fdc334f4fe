import { fail } from './options.js';

const LEVELS = ['easy', 'normal', 'hard'] as const;

/** A difficulty, as a player would choose it. */
export type BotLevel = 'easy' | 'normal' | 'hard';

/** By seat, a bot's level, or `null` for anyone else. */
export type Seating = readonly (BotLevel | null)[];

export function isSeating(value: unknown, seatCount: number | undefined): value is Seating {
  const isLevelOrPerson = (each: unknown): boolean => each === null || LEVELS.some((level) => level === each);
  return Array.isArray(value) && value.length === seatCount && [...value].every(isLevelOrPerson);
}

/** Checks the coach's `bots` option. With none, nobody is known to be a bot. */
export function readSeating(bots: unknown, seatCount: number): Seating {
  if (bots == null) return [];
  if (isSeating(bots, seatCount)) return [...bots];
  return fail(`bots must list 'easy', 'normal', 'hard' or null for each of the ${seatCount} seats.`);
}
