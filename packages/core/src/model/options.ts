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
  /** Who started the first round. */
  readonly firstSeat: Seat;
  /** The seed that was given, or the one that was drawn. */
  readonly seed: string | number;
  /** All the house rules. */
  readonly rules: Rules;
}

type Mutable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

const MAX_CARDS = 8;

/** Checks options from anywhere, and keeps only the fields that it knows. */
export function fillOptions(options: unknown, defaultSeed: () => unknown = randomSeed): FilledOptions {
  try {
    if (!hasFields(options)) fail('Options must be an object, such as { players: 4 }.');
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
  if (!isBetween(length, 2, MAX_SEATS)) fail('players must be a number from 2 to 7, or a list of that many.');
  const seated: Mutable<PlayerOptions>[] = [];
  for (let seat = 0; seat < length; seat++) seated.push(listed ? readPlayer(players[seat], seat) : {});
  const isFree = (continent: Continent): boolean => seated.every((player) => player.continent !== continent);
  for (const player of seated) {
    player.continent ??= CONTINENTS.find(isFree);
    const isShared = seated.some((other) => other !== player && other.continent === player.continent);
    if (isShared) fail(`Two players cannot share the continent ${player.continent}.`);
  }
  return seated as FilledOptions['players'];
}

function readPlayer(player: unknown, seat: Seat): PlayerOptions {
  if (!hasFields(player)) fail(`players[${seat}] must be an object.`);
  const { id, name, continent } = player;
  const read: Mutable<PlayerOptions> = {};
  if (id !== undefined) read.id = readLabel(id, `players[${seat}].id`);
  if (name !== undefined) read.name = readLabel(name, `players[${seat}].name`);
  if (isContinent(continent)) read.continent = continent;
  else if (continent !== undefined)
    fail(`players[${seat}].continent must be one of ${CONTINENTS.join(', ')}.`);
  return read;
}

function readLabel(label: unknown, path: string): string {
  if (typeof label === 'string' && /^\P{Cc}{0,64}$/u.test(label)) return label;
  fail(`${path} must be a string of at most 64 characters, with no control characters.`);
}

function readSeed(seed: unknown): string | number {
  if (typeof seed === 'number' && Number.isFinite(seed)) return withoutNegativeZero(seed);
  if (typeof seed === 'string' && /^.{0,256}$/su.test(seed)) return seed;
  fail('seed must be a finite number or a string of at most 256 characters.');
}

/** Rule 2: three Days and one Night, unless the house says otherwise. */
function readRules(rules: unknown): Rules {
  if (!hasFields(rules)) fail('rules must be an object.');
  const { days = 3, nights = 1, toucansToWin = 2 } = rules;
  const read = {
    days: readNumber(days, 'rules.days', 1, MAX_CARDS - 1),
    nights: readNumber(nights, 'rules.nights', 1, MAX_CARDS - 1),
    toucansToWin: readNumber(toucansToWin, 'rules.toucansToWin', 1, 5),
  };
  if (read.days + read.nights > MAX_CARDS)
    fail(`rules.days and rules.nights must total at most ${MAX_CARDS}.`);
  return read;
}

function readNumber(value: unknown, path: string, least: number, most: number): number {
  if (isBetween(value, least, most)) return withoutNegativeZero(value);
  fail(`${path} must be a whole number from ${least} to ${most}.`);
}

function randomSeed(): string {
  if (!globalThis.crypto?.getRandomValues) fail('This runtime has no Web Crypto, so pass a seed.');
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function fail(message: string): never {
  throw new GringoError('invalid-options', message);
}
