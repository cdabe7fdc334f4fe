import { type BotTurn, GringoError } from '@gringo/core';
import { refuseMisspeltKeys } from '@gringo/core/internal';

/** What every bot takes. */
export interface BotOptions {
  /**
   * Makes the bot repeat exactly, given the same turns in the same order. Do not pass the game's seed: a bot's
   * moves give its seed away.
   */
  readonly seed?: string | number;
}

/** What {@link searchBot} and {@link analyse} take. */
export interface SearchOptions extends BotOptions {
  /** Lines of play to follow for one decision. By default, 1,000 for {@link searchBot} and 2,000 for {@link analyse}. */
  readonly iterations?: number;
  /**
   * Milliseconds after which it stops early, with the best answer so far. By default there is no limit. An answer
   * that the limit cut short does not repeat with a seed.
   */
  readonly timeLimit?: number;
}

/** Refuses what is no options object, and a key that looks like a misspelling of a known one. */
export function checkOptions<Options extends object>(
  options: Options,
  knownKeys: readonly (keyof Options & string)[],
): Options {
  if (typeof options !== 'object' || options === null)
    fail('Options must be an object, such as { seed: 1 }.');
  // `bots: { 1: randomBot }` would otherwise make a new bot on each turn, and answer with that as its move.
  if ('view' in options) fail('This makes a bot, and was given a turn. Call it first, as in randomBot().');
  refuseMisspeltKeys(options, knownKeys);
  return options;
}

export function readSearchOptions<Options extends SearchOptions>(
  options: Options,
  usualIterations: number,
  otherKeys: readonly (keyof Options & string)[] = [],
): BotOptions & { readonly iterations: number; readonly timeLimit: number } {
  const known = checkOptions(options, ['seed', 'iterations', 'timeLimit', ...otherKeys]);
  const { seed, iterations = usualIterations, timeLimit = Number.POSITIVE_INFINITY } = known;
  checkCount(iterations, 'iterations');
  if (typeof timeLimit !== 'number' || !(timeLimit >= 0)) fail('timeLimit must be 0 or more milliseconds.');
  return { seed, iterations, timeLimit };
}

export function checkCount(count: number, name: string): void {
  if (!Number.isSafeInteger(count) || count < 1) fail(`${name} must be a whole number from 1.`);
}

export function checkCallback(callback: unknown, name: string): void {
  if (callback != null && typeof callback !== 'function') fail(`${name} must be a function.`);
}

/** Gives the turn back with its events, which a caller who keeps no log may leave out. */
export function readTurn(turn: BotTurn): BotTurn {
  const view = turn?.view;
  if (!Array.isArray(view?.legalMoves) || !Array.isArray(view.players) || !view.rules) {
    fail('A turn must be { view, events }, with a view from viewFor or from a snapshot.');
  }
  const events = turn.events ?? [];
  if (!Array.isArray(events) || events.some((event) => typeof event?.type !== 'string')) {
    fail("A turn's events must be a list of events, from eventsFor or from a snapshot.");
  }
  return { view, events, signal: turn.signal };
}

export function fail(message: string): never {
  throw new GringoError('invalid-options', message);
}
