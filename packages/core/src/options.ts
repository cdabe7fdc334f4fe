import { CONTINENTS, type Continent, isContinent } from './continent.js';
import { GringoError } from './error.js';
import { hasFields, isBetween, withoutNegativeZero } from './input.js';
import { MAX_SEATS, type Seat } from './seat.js';

/** Who sits in a seat. */
export interface PlayerOptions {
  /** The app's own name for the player. Every viewer sees it. At most 64 characters, no control characters. */
  readonly id?: string;
  /** The name on screen, with the same limits as `id`. By default, the continent's. */
  readonly name?: string;
  /** By default, the first continent that nobody has taken. */
  readonly continent?: Continent;
}

/** The house rules. A set holds at most 8 cards. */
export interface Rules {
  /** Days in each set: at least 1, by default 3. */
  readonly days: number;
  /** Nights in each set: at least 1, by default 1. */
  readonly nights: number;
  /** Toucans that win the game: 1 to 5, by default 2. */
  readonly toucansToWin: number;
}

/** How to set up a game. */
export interface GameOptions {
  /** Two to seven players, clockwise, or just their number. */
  readonly players: number | readonly PlayerOptions[];
  /** Who starts the first round. By default, seat 0. */
  readonly firstSeat?: Seat;
  /**
   * Decides the penalty shuffle and nothing else: a finite number, or a string of at most 256 characters.
   * By default, 128 bits from Web Crypto. Players who can guess the seed can predict the shuffle, and a bot
   * that is given the same seed gives it away through its moves.
   */
  readonly seed?: string | number;
  /** House rules. */
  readonly rules?: Partial<Rules>;
}

/** {@link GameOptions} with every default filled in. They hold the seed, so they are the host's alone. */
export interface FilledOptions extends GameOptions {
  /** The players, each with a continent. An unnamed player stays unnamed. */
  readonly players: readonly (PlayerOptions & { readonly continent: Continent })[];
  readonly firstSeat: Seat;
  readonly seed: string | number;
  readonly rules: Rules;
}

const MAX_CARDS = 8;

/** Checks options from anywhere, and keeps only the fields that it knows. */
export function fillOptions(options: unknown, defaultSeed: () => unknown = randomSeed): FilledOptions {
  try {
    demand(hasFields(options), 'Options must be an object, such as { players: 4 }.');
    const { players, firstSeat = 0, seed = defaultSeed(), rules = {} } = options;
    const seated = seatPlayers(players);
    return {
      players: seated,
      firstSeat: readNumber(firstSeat, 'firstSeat', 0, seated.length - 1),
      seed: readSeed(seed),
      rules: readRules(rules),
    };
  } catch (cause) {
    if (cause instanceof GringoError) throw cause;
    throw new GringoError('invalid-options', 'The options could not be read.', { cause });
  }
}

/** Rules 1 and 3: two to seven players, each with a continent of their own. */
function seatPlayers(players: unknown): FilledOptions['players'] {
  const listed = Array.isArray(players);
  const length = listed ? players.length : players;
  demand(isBetween(length, 2, MAX_SEATS), 'players must be a number from 2 to 7, or a list of that many.');
  const wishes = Array.from({ length }, (_, seat) => readPlayer(listed ? players[seat] : {}, seat));
  const taken = wishes.flatMap((wish) => wish.continent ?? []);
  const shared = taken.find((continent, index) => taken.indexOf(continent) < index);
  demand(!shared, `Two players cannot share the continent ${shared}.`);
  const free = CONTINENTS.filter((continent) => !taken.includes(continent));
  return wishes.map((wish) => ({ ...wish, continent: wish.continent ?? (free.shift() as Continent) }));
}

function readPlayer(player: unknown, seat: Seat): PlayerOptions {
  const path = `players[${seat}]`;
  demand(hasFields(player), `${path} must be an object.`);
  const { id, name, continent } = player;
  demand(
    continent === undefined || isContinent(continent),
    `${path}.continent must be one of ${CONTINENTS.join(', ')}.`,
  );
  return {
    ...(id !== undefined && { id: readLabel(id, `${path}.id`) }),
    ...(name !== undefined && { name: readLabel(name, `${path}.name`) }),
    continent,
  };
}

function readLabel(label: unknown, path: string): string {
  demand(
    typeof label === 'string' && /^\P{Cc}{0,64}$/u.test(label),
    `${path} must be a string of at most 64 characters, with no control characters.`,
  );
  return label;
}

function readSeed(seed: unknown): string | number {
  if (typeof seed === 'number' && Number.isFinite(seed)) return withoutNegativeZero(seed);
  demand(
    typeof seed === 'string' && /^.{0,256}$/su.test(seed),
    'seed must be a finite number or a string of at most 256 characters.',
  );
  return seed;
}

/** Rule 2: three Days and one Night, unless the house says otherwise. */
function readRules(rules: unknown): Rules {
  demand(hasFields(rules), 'rules must be an object.');
  const { days = 3, nights = 1, toucansToWin = 2 } = rules;
  const read = {
    days: readNumber(days, 'rules.days', 1, MAX_CARDS - 1),
    nights: readNumber(nights, 'rules.nights', 1, MAX_CARDS - 1),
    toucansToWin: readNumber(toucansToWin, 'rules.toucansToWin', 1, 5),
  };
  demand(
    read.days + read.nights <= MAX_CARDS,
    `rules.days and rules.nights must total at most ${MAX_CARDS}.`,
  );
  return read;
}

function readNumber(value: unknown, path: string, least: number, most: number): number {
  demand(isBetween(value, least, most), `${path} must be a whole number from ${least} to ${most}.`);
  return withoutNegativeZero(value);
}

function randomSeed(): string {
  demand(globalThis.crypto?.getRandomValues, 'This runtime has no Web Crypto, so pass a seed.');
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new GringoError('invalid-options', message);
}
