import { type BotLevel, heuristicBot, randomBot, searchBot } from '@gringo/bots';
import type { Bot } from '@gringo/core';
import { POOL, sparringBot } from './pool.js';
import { soundBot, styleOf } from './styles.js';

/** By name, a maker of players. For `plain` and `sound`, each seed is another style from that family. */
export const MAKERS = new Map<string, (seed: number) => Bot>([
  ['random', (seed) => randomBot({ seed })],
  ['heuristic', (seed) => heuristicBot({ seed })],
  ['search', (seed) => searchBot({ seed, iterations: 1000 })],
  ['plain', (seed) => soundBot(styleOf('plain', seed), -seed)],
  ['sound', (seed) => soundBot(styleOf('sound', seed), -seed)],
  ...Object.entries(POOL).map(
    ([name, habits]) => [name, (seed: number) => sparringBot(habits, seed * 7919)] as const,
  ),
]);

/** The level of each maker that makes one of the built-in bots. */
export const LEVELS: Readonly<Partial<Record<string, BotLevel>>> = {
  random: 'easy',
  heuristic: 'normal',
  search: 'hard',
};

export function make(name: string, seed: number): Bot {
  const maker = MAKERS.get(name);
  if (!maker) throw new Error(`A bot is one of: ${[...MAKERS.keys()].join(', ')}.`);
  return maker(seed);
}

/** Opponents for an arena, who are made anew by each call of `replace`, so that every game meets other styles. */
export function changingRivals(name: string, count: number): { rivals: Bot[]; replace: () => void } {
  let seed = 101;
  const draw = (): Bot[] => Array.from({ length: count }, () => make(name, ++seed));
  let current = draw();
  return {
    rivals: current.map((_, index) => (turn) => (current[index] as Bot)(turn)),
    replace() {
      current = draw();
    },
  };
}
