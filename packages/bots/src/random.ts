import { GringoError, type View } from '@gringo/core';

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A repeatable stream of random numbers. With no seed, each stream is different. */
export function createRandom(seed: string | number = Math.random()): Random {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new GringoError('invalid-options', 'seed must be a string or a finite number.');
  }
  let key = 0;
  for (const character of String(seed)) key = mix(key, character.codePointAt(0) ?? 0);
  return randomFromKey(key);
}

/** A counter run through an integer hash: small, fast, and good enough to play cards with. */
export function randomFromKey(key: number): Random {
  let counter = 0;
  return () => {
    counter += 1;
    return scramble(scramble(counter) ^ key) / 2 ** 32;
  };
}

/** Draws a key for {@link randomFromKey}. */
export function drawKey(random: Random): number {
  return Math.floor(random() * 2 ** 32);
}

/**
 * Gives each of a bot's turns a stream of its own, so that turns which overlap in time still repeat exactly.
 * The position goes into the key, or a bot that is made anew for each move would always draw the same numbers.
 */
export function createRandomPerTurn(seed: string | number | undefined): (view: View) => Random {
  const keys = createRandom(seed);
  return ({ moveCount, round, bid, hand, players, legalMoves }) => {
    const facts = [moveCount, round, bid?.amount ?? 0, hand?.night ?? 0, legalMoves[0]?.seat ?? 0];
    for (const { handCount, stack, toucans, passed } of players) {
      facts.push(handCount, stack.length, toucans, Number(passed));
    }
    return randomFromKey(facts.reduce(mix, drawKey(keys)));
  };
}

function mix(key: number, value: number): number {
  return scramble(key + value + 1);
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

/** Prepares to draw indexes in proportion to the weights. */
export function createSampler(weights: readonly number[]): (random: Random) => number {
  let total = 0;
  const runningTotals = weights.map((weight) => {
    total += weight;
    return total;
  });
  return (random) => {
    const target = random() * total;
    let low = 0;
    let high = runningTotals.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((runningTotals[middle] as number) > target) high = middle;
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

/** The weights, scaled to add up to 1. */
export function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
