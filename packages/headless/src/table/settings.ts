import { refuseMisspeltKeys } from '@gringo/core/internal';
import { assertOption, checkClock, checkDuration, hasMethods, isObject } from '../connection/arguments.js';
import { systemClock } from '../connection/clock.js';
import { logError, type Report, runSafely } from '../connection/report.js';
import type { TableSettings } from './options.js';

type WithDefault = 'botDelay' | 'clock' | 'allowResign' | 'announce' | 'autoPlay' | 'inspectAs';
type WithoutDefault = 'turnTimeout' | 'resignAfter' | 'persist' | 'onMove' | 'onResign' | 'inspect';

/** The settings that a running table reads, checked and with their defaults. */
export interface Settings
  extends Required<Pick<TableSettings, WithDefault>>,
    Pick<TableSettings, WithoutDefault> {
  /** Hands an error to `onError`. */
  readonly report: Report;
}

/** The table's options that are read elsewhere. `createGame` checks the spelling of the game's own. */
const OTHER_KEYS = ['actor', 'restore', 'meta', 'bots', 'autoStart', 'onError'];

export function readSettings(options: TableSettings): Settings {
  assertOption(isObject(options as unknown), 'Options must be an object, such as { players: 4 }.');
  const { botDelay = 0, clock = systemClock, turnTimeout, resignAfter, inspect } = options;
  const { allowResign = false, announce = false, autoPlay = false, inspectAs = 'spectator' } = options;
  const { persist, onMove, onResign, onError = logError } = options;
  const callbacks = { persist, onMove, onResign };
  const switches = { allowResign, announce, autoPlay };

  assertOption(
    typeof botDelay === 'function' || (Number.isFinite(botDelay) && botDelay >= 0),
    'botDelay must be a function, or a number of milliseconds from 0.',
  );
  if (turnTimeout !== undefined) checkDuration(turnTimeout, 'turnTimeout');
  checkClock(clock);
  assertOption(
    resignAfter === undefined || (Number.isInteger(resignAfter) && resignAfter > 0),
    'resignAfter must be a whole number of time-outs, from 1.',
  );
  for (const [name, value] of Object.entries({ ...callbacks, onError })) {
    assertOption(value === undefined || typeof value === 'function', `${name} must be a function.`);
  }
  for (const [name, value] of Object.entries(switches)) {
    assertOption(typeof value === 'boolean', `${name} must be true or false.`);
  }
  assertOption(
    inspect === undefined || typeof inspect === 'function' || hasMethods(inspect, 'next'),
    "inspect must be a function or an observer, such as an inspector's inspect property.",
  );

  const settings = {
    botDelay,
    clock,
    turnTimeout,
    resignAfter,
    inspect,
    inspectAs,
    ...callbacks,
    ...switches,
  };
  refuseMisspeltKeys(options, [...Object.keys(settings), ...OTHER_KEYS]);
  return {
    ...settings,
    announce: announce || resignAfter !== undefined,
    report: (error) => runSafely(() => onError(error), logError),
  };
}
