import { type BotLevel, heuristicBot, randomBot, searchBot } from '@gringo/bots';
import type { Bot } from '@gringo/core';
import { bold, boldBot, ONE_IN_FOUR } from './families/bold.js';
import { createRandom, type Family } from './families/family.js';
import { learners } from './families/learners.js';
import { moods } from './families/moods.js';
import { daring, plain, sound } from './families/odds.js';
import { scores } from './families/scores.js';
import { EXTREMES, shareBot, shares } from './families/shares.js';

/** The families that the bots are fitted and tuned on. */
export const KNOWN: Readonly<Record<string, Family>> = { plain, sound, daring, shares, scores };
/** The families that are only reported on. */
export const HELD_OUT: Readonly<Record<string, Family>> = { bold, moods, learners };

/** Makes a player. In a family, `member` says which one, and by default each seed is another. */
type Maker = (seed: number, member?: number) => Bot;

const makerOf =
  (family: Family): Maker =>
  (seed, member = seed) =>
    family(createRandom(member), createRandom(-seed));

export const MAKERS = new Map<string, Maker>([
  ['random', (seed) => randomBot({ seed })],
  ['heuristic', (seed) => heuristicBot({ seed })],
  ['search', (seed) => searchBot({ seed })],
  ['one-in-four', makerOf((_, luck) => boldBot(ONE_IN_FOUR, luck))],
  ...Object.entries({ ...KNOWN, ...HELD_OUT }).map(([name, family]) => [name, makerOf(family)] as const),
  ...Object.entries(EXTREMES).map(
    ([name, habits]) => [name, makerOf((_, luck) => shareBot(habits, luck))] as const,
  ),
]);

/** The level of each maker that makes one of the built-in bots. */
export const LEVELS: Readonly<Partial<Record<string, BotLevel>>> = {
  random: 'easy',
  heuristic: 'normal',
  search: 'hard',
};

export function make(name: string, seed: number, member?: number): Bot {
  const maker = MAKERS.get(name);
  if (!maker) throw new Error(`A bot is one of: ${[...MAKERS.keys()].join(', ')}.`);
  return maker(seed, member);
}

/** Opponents for an arena, who are made anew by each call of `replace`, so that every game meets other styles. */
export function changingRivals(
  name: string,
  count: number,
  member?: number,
  firstSeed = 101,
): { rivals: Bot[]; replace: () => void } {
  let seed = firstSeed;
  const draw = (): Bot[] => Array.from({ length: count }, () => make(name, ++seed, member));
  let current = draw();
  return {
    rivals: current.map((_, index) => (turn) => (current[index] as Bot)(turn)),
    replace() {
      current = draw();
    },
  };
}
