import { failOptions, GringoError } from './error.js';
import { hasFields, isBetween, withoutNegativeZero } from './input.js';
import type { FilledOptions, HouseRules } from './options.js';
import { seatPlayers } from './seating.js';
import { refuseKey, refuseMisspeltKeys, refuseUnknownKeys } from './spelling.js';

const MAX_CARDS = 8;

export const GAME_KEYS = ['players', 'firstSeat', 'seed', 'rules', 'startPosition'];
export const RULE_KEYS = ['days', 'nights', 'toucansToWin', 'penalty'];
const STARTING_SEAT_KEYS = ['days', 'nights', 'toucans'];

/** Checks options from anywhere, and keeps only the fields that it knows. */
export function fillOptions(options: unknown, defaultSeed: () => unknown = randomSeed): FilledOptions {
  try {
    if (!hasFields(options)) failOptions('Options must be an object, such as { players: 4 }.');
    refuseMisspeltKeys(options, GAME_KEYS);
    const { players, firstSeat = 0, seed = defaultSeed(), rules = {}, startPosition } = options;
    const seated = seatPlayers(players);
    const filled = {
      players: seated,
      firstSeat: readNumber(firstSeat, 'firstSeat', 0, seated.length - 1),
      seed: readSeed(seed),
      rules: readRules(rules),
    };
    for (const key of RULE_KEYS) {
      if (options[key] !== undefined && !(key in Object(rules))) refuseKey(key, `rules.${key}`);
    }
    return startPosition === undefined ? filled : withStartPosition(filled, startPosition);
  } catch (cause) {
    if (cause instanceof GringoError) throw cause;
    throw new GringoError('invalid-options', 'The options could not be read.', { cause });
  }
}

function readSeed(seed: unknown): string | number {
  if (typeof seed === 'number' && Number.isFinite(seed)) return withoutNegativeZero(seed);
  if (typeof seed === 'string' && /^.{0,256}$/su.test(seed)) return seed;
  failOptions('seed must be a finite number or a string of at most 256 characters.');
}

/** Rule 2: three Days and one Night, unless the house says otherwise. */
function readRules(rules: unknown): HouseRules {
  if (!hasFields(rules)) failOptions('rules must be an object.');
  refuseUnknownKeys(rules, RULE_KEYS, 'rules.');
  const { days = 3, nights = 1, toucansToWin = 2, penalty = 'gringo' } = rules;
  const read = {
    days: readNumber(days, 'rules.days', 1, MAX_CARDS - 1),
    nights: readNumber(nights, 'rules.nights', 1, MAX_CARDS - 1),
    toucansToWin: readNumber(toucansToWin, 'rules.toucansToWin', 1, 5),
  };
  if (read.days + read.nights > MAX_CARDS) {
    failOptions(`rules.days and rules.nights must total at most ${MAX_CARDS}.`);
  }
  if (penalty === 'skull') return { ...read, penalty };
  return penalty === 'gringo' ? read : failOptions("rules.penalty must be 'gringo' or 'skull'.");
}

/** Rule 35. Every count is filled in, so that a store which drops empty objects cannot shift the seats. */
function withStartPosition(options: FilledOptions, given: unknown): FilledOptions {
  const { players, rules } = options;
  if (!Array.isArray(given) || given.length > players.length) {
    failOptions(`startPosition must be a list of at most ${players.length} seats.`);
  }
  const startPosition = players.map((_, seat) => {
    const path = `startPosition[${seat}]`;
    const start: unknown = given[seat] === undefined ? {} : given[seat];
    if (!hasFields(start)) failOptions(`${path} must be an object.`);
    refuseMisspeltKeys(start, STARTING_SEAT_KEYS, `${path}.`);
    const { days = rules.days, nights = rules.nights, toucans = 0 } = start;
    if (days === 0 && nights === 0) failOptions(`${path} must have at least one card.`);
    return {
      days: readNumber(days, `${path}.days`, 0, rules.days),
      nights: readNumber(nights, `${path}.nights`, 0, rules.nights),
      toucans: readNumber(toucans, `${path}.toucans`, 0, rules.toucansToWin - 1),
    };
  });
  const isUsual = startPosition.every(
    ({ days, nights, toucans }) => days === rules.days && nights === rules.nights && toucans === 0,
  );
  return isUsual ? options : { ...options, startPosition };
}

function readNumber(value: unknown, path: string, least: number, most: number): number {
  if (isBetween(value, least, most)) return withoutNegativeZero(value);
  failOptions(`${path} must be a whole number from ${least} to ${most}.`);
}

function randomSeed(): string {
  if (!globalThis.crypto?.getRandomValues) failOptions('This runtime has no Web Crypto, so pass a seed.');
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
