import { GringoError } from '@gringo/core';

/** Gives a number from 0 up to, but not including, 1. */
export type Chance = () => number;

/** What every bot takes. */
export interface BotOptions {
  /**
   * Makes the bot repeat exactly, given the same turns in the same order. Do not pass the game's seed: a bot's
   * moves give its seed away.
   */
  readonly seed?: string | number;
}

/** A counter run through an integer hash: small, fast, and good enough to play cards with. */
export function createChance(seed: string | number = Math.random()): Chance {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new GringoError('invalid-options', 'seed must be a string or a finite number.');
  }
  let key = 0;
  for (const character of String(seed)) key = scramble(key + (character.codePointAt(0) ?? 0) + 1);
  let counter = 0;
  return () => {
    counter += 1;
    return scramble(scramble(counter) ^ key) / 2 ** 32;
  };
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function pick<Item>(items: readonly Item[], chance: Chance): Item {
  return items[Math.floor(chance() * items.length)] as Item;
}

/** Prepares to draw indexes in proportion to the weights. */
export function lottery(weights: readonly number[]): (chance: Chance) => number {
  let total = 0;
  const upTo = weights.map((weight) => {
    total += weight;
    return total;
  });
  return (chance) => {
    const ticket = chance() * total;
    let low = 0;
    let high = upTo.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((upTo[middle] as number) > ticket) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
