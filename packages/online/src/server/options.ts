import { BOT_LEVELS, type BotLevel } from '@gringo/bots';
import type { Bot, GameRecord, View } from '@gringo/core';
import { refuseMisspeltKeys } from '@gringo/core/internal';
import type { Clock } from '@gringo/headless';
import {
  assertOption,
  checkClock,
  hasMethods,
  logError,
  type Report,
  runSafely,
  systemClock,
} from '@gringo/headless/internal';
import { type GameSettings, readSettings, SETTING_KEYS, type Settings } from './settings.js';
import type { Store } from './store.js';

/** What {@link createHost} takes. */
export interface HostOptions extends GameSettings {
  /** Where the games are kept: {@link sqlStore}, {@link memoryStore} or the app's own. */
  readonly store: Store;
  /**
   * Hears of each new turn of a person, the first included, except straight after their own move: for a mail or a
   * push. It is awaited, and runs at most once.
   */
  readonly onTurn?: (turn: {
    readonly game: string;
    readonly player: string;
    readonly view: View;
    readonly deadline: number | null;
  }) => unknown;
  /** Hears of the write that ended a game, with every secret. It is awaited, and runs at most once. */
  readonly onEnd?: (end: { readonly game: string; readonly record: GameRecord }) => unknown;
  /** Makes the bot of a level, such as one that thinks in a worker. By default, the built-in one. */
  readonly botFor?: (level: BotLevel) => Bot;
  /** Milliseconds for which a reply streams changes: by default, 20,000. With 0 the client polls. */
  readonly wait?: number;
  /** The source of time, for tests. */
  readonly clock?: Clock;
  /** Hears what the store, a bot or a hook threw. By default, `console.error`. */
  readonly onError?: (error: unknown) => unknown;
}

/** A host's options, checked and with their defaults. */
export interface Context
  extends Required<Pick<HostOptions, 'store' | 'botFor' | 'wait' | 'clock'>>,
    Pick<HostOptions, 'onTurn' | 'onEnd'> {
  readonly defaults: Settings;
  readonly report: Report;
}

export function readOptions(options: HostOptions): Context {
  assertOption(
    hasMethods(options?.store, 'read', 'write'),
    'createHost needs a store with read and write, such as sqlStore(…) or memoryStore().',
  );
  const { store, onTurn, onEnd, wait = 20_000, clock = systemClock, onError = logError } = options;
  const { botFor = (level: BotLevel): Bot => BOT_LEVELS[level]() } = options;
  const callbacks = { onTurn, onEnd, botFor, onError };
  for (const [name, value] of Object.entries(callbacks)) {
    assertOption(value === undefined || typeof value === 'function', `${name} must be a function.`);
  }
  assertOption(Number.isFinite(wait) && wait >= 0, 'wait must be a number of milliseconds from 0.');
  checkClock(clock);
  refuseMisspeltKeys(options, ['store', 'wait', 'clock', ...Object.keys(callbacks), ...SETTING_KEYS]);
  const report: Report = (error) => runSafely(() => onError(error), logError);
  return { store, onTurn, onEnd, botFor, wait, clock, report, defaults: readSettings(options) };
}
