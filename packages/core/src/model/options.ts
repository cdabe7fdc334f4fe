import type { Continent } from './continent.js';
import type { Seat } from './seat.js';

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

/** The house rules, with the variants of play. */
export interface HouseRules extends Rules {
  /**
   * Who takes a failed traveller's card. With `'gringo'`, the default, any opponent picks one blind. With `'skull'`
   * the owner of the Night picks, and a traveller who met their own Night chooses. Views and records leave the
   * default out.
   */
  readonly penalty?: 'gringo' | 'skull';
}

/** What one player starts with, for a lesson, a puzzle or a handicap. They need at least one card. */
export interface StartingSeat {
  /** From 0 to the Days in a set, which is the default. */
  readonly days?: number;
  /** From 0 to the Nights in a set, which is the default. */
  readonly nights?: number;
  /** Fewer than win the game. By default, 0. */
  readonly toucans?: number;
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
  readonly rules?: Partial<HouseRules>;
  /** By seat, what the players start with. Whatever is left out is as usual. Others see only counts and Toucans. */
  readonly startPosition?: readonly StartingSeat[];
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
  readonly rules: HouseRules;
}
