import { BOT_LEVELS, type BotLevel, botLevelsOf } from '@gringo/bots';
import {
  type Bot,
  CONTINENTS,
  type GameOptions,
  type GameRecord,
  GringoError,
  type Seat,
} from '@gringo/core';
import type { TableSettings } from '@gringo/headless';
import { openGame } from '../replay/saved-game.js';

/** Who plays a seat: a bot by its level, a bot of your own, or with `null` a person. */
export type Occupant = BotLevel | Bot | null;

/** `createTable`'s options, all of them optional. They win over the element's attributes. */
export interface GameElementOptions extends Partial<GameOptions>, Omit<TableSettings, 'bots' | 'autoStart'> {
  /** How many of the first seats are people's. It is not used if `bots` goes by seat. */
  readonly people?: number;
  /** One level for all the bots, or who plays each seat. A seat that is left out is a person's. */
  readonly bots?: BotLevel | Readonly<Partial<Record<Seat, Occupant>>>;
  /** A saved game to go on with. Unless `bots` goes by seat, the record's `meta.bots` says who plays. */
  readonly restore?: GameRecord;
}

/** The element's attributes. Each may have been removed, or set as a property by a framework. */
export interface Attributes {
  readonly players?: number | null;
  readonly people?: number | null;
  readonly bots?: BotLevel | null;
  readonly names?: string | readonly string[] | null;
  readonly seed?: string | number | null;
  readonly penalty?: 'gringo' | 'skull' | null;
  readonly options?: GameElementOptions | null;
  readonly storageKey?: string | null;
}

/** The options with the attributes filled in under them. */
export type Settings = GameElementOptions & Pick<GameOptions, 'players'>;

const DEFAULT_PLAYERS = 4;

export function settingsOf({ players, people, bots, names, seed, penalty, options }: Attributes): Settings {
  assertOption(typeof (options ?? {}) === 'object', 'options must be an object, such as { players: 4 }.');
  const list = typeof names === 'string' ? names.split(',') : (names ?? []);
  const seats = options?.players ?? Number(players ?? Math.max(DEFAULT_PLAYERS, list.length));
  return {
    ...options,
    restore: options?.restore ? openGame(options.restore).record : undefined,
    players: typeof seats === 'number' ? withNames(seats, list) : seats,
    people: options?.people ?? Number(people ?? 1),
    bots: options?.bots ?? bots ?? 'normal',
    seed: options?.seed ?? (typeof seed === 'string' ? seedOf(seed) : (seed ?? undefined)),
    rules: { ...(penalty && { penalty }), ...options?.rules },
  };
}

/** `seed="7"` is the number, so that it deals as `seed: 7` does. */
function seedOf(text: string): string | number | undefined {
  return Number.isFinite(Number(text)) && `${Number(text)}` === text ? Number(text) : text || undefined;
}

/** A count that is no number of seats is passed on as it is, for the engine to refuse. */
function withNames(count: number, names: readonly string[]): GameOptions['players'] {
  if (names.length === 0 || !Number.isInteger(count) || count < 0 || count > CONTINENTS.length) return count;
  assertOption(names.length <= count, `names has ${names.length} names, but there are ${count} players.`);
  return Array.from({ length: count }, (_, seat) => ({ name: names[seat]?.trim() || undefined }));
}

/** Who plays each seat of this game. */
export function seatingOf(
  { bots = 'normal', people = 1 }: Settings,
  record: GameRecord,
): readonly Occupant[] {
  const { players } = record.options;
  const count = typeof players === 'number' ? players : players.length;
  const bySeat = (who: (seat: Seat) => Occupant): Occupant[] =>
    Array.from({ length: count }, (_, seat) => who(seat));
  if (typeof bots === 'object') return bySeat((seat) => checked(bots[seat] ?? null));
  const level = checked(bots);
  const saved = botLevelsOf(record);
  if (saved) return saved;
  assertOption(
    Number.isInteger(people) && people >= 0 && people <= count,
    `people must be a whole number from 0 to ${count}, the number of players.`,
  );
  return bySeat((seat) => (seat < people ? null : level));
}

function checked(occupant: Occupant): Occupant {
  const isKnown = occupant === null || typeof occupant === 'function' || Object.hasOwn(BOT_LEVELS, occupant);
  assertOption(isKnown, `bots must be easy, normal or hard, not "${occupant}".`);
  return occupant;
}

function assertOption(condition: boolean, message: string): void {
  if (!condition) throw new GringoError('invalid-options', message);
}
