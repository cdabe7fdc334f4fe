/**
 * Where the card at `index` of a shuffled hand lay before the shuffle.
 *
 * A player only ever takes one card, so a uniform rotation is as good as a whole permutation: each index
 * is equally likely to hold each card, and different indexes hold different cards.
 *
 * Records replay through this file, so every number that it gives is part of format version 1.
 */
export function unshuffle(seed: string | number, round: number, handSize: number, index: number): number {
  return (index + (hash(String(seed), round) % handSize)) % handSize;
}

const FINAL_MIXES = 12;

/**
 * Stirs the seed and the round into 128 bits with add-rotate-xor steps, and gives 32 of them. The state is as
 * wide as a default seed, so the few cards that a player loses cannot narrow it down.
 */
function hash(seed: string, round: number): number {
  let a = 0x4772696e;
  let b = 0x676f2031;
  let c = round;
  let d = seed.length;
  for (let step = 0; step < seed.length + FINAL_MIXES; step++) {
    a ^= step < seed.length ? seed.charCodeAt(step) : step;
    a = (a + b) | 0;
    d = rotate(d ^ a, 16);
    c = (c + d) | 0;
    b = rotate(b ^ c, 12);
    a = (a + b) | 0;
    d = rotate(d ^ a, 8);
    c = (c + d) | 0;
    b = rotate(b ^ c, 7);
  }
  return (a ^ c) >>> 0;
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
