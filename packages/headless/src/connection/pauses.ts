import type { GameEvent } from '@gringo/core';
import { refuseMisspeltKeys } from '@gringo/core/internal';
import { assertOption, checkClock, isObject } from './arguments.js';
import { type Clock, systemClock } from './clock.js';

/** How slowly {@link paced} lets changes through. */
export interface PacedOptions {
  /** Milliseconds that each change stays on show. By default, 850. */
  readonly pause?: number;
  /**
   * Milliseconds that a round's outcome stays on show: by default, 3,500. Meeting a Night takes half of that, and a
   * player going out twice as long.
   */
  readonly linger?: number;
  /** Multiplies every pause. By default, 1. With 0, each change passes at once. */
  readonly pace?: number;
  /**
   * Milliseconds of the viewer's own turn clock that pauses must leave them: by default, 10,000. With `Infinity`,
   * the connection catches up whenever their clock runs.
   */
  readonly reserve?: number;
  /** The source of time. Its `now` is compared with a snapshot's `deadline`. */
  readonly clock?: Clock;
}

export function fillPacedOptions(options: PacedOptions): Required<PacedOptions> {
  assertOption(isObject(options as unknown), 'The options of paced must be an object, such as { pace: 2 }.');
  const { pause = 850, linger = 3500, pace = 1, reserve = 10_000, clock = systemClock } = options;
  for (const [name, value] of Object.entries({ pause, linger, pace })) {
    assertOption(Number.isFinite(value) && value >= 0, `${name} must be a number from 0.`);
  }
  assertOption(typeof reserve === 'number' && reserve >= 0, 'reserve must be a number from 0.');
  checkClock(clock);
  const filled = { pause, linger, pace, reserve, clock };
  refuseMisspeltKeys(options, Object.keys(filled));
  return filled;
}

/** How many times `linger` an outcome stays on show. The longest that applies counts. */
const LINGERS: { readonly [Type in GameEvent['type']]?: number } = {
  expeditionFailed: 0.5,
  roundStarted: 1,
  gameWon: 1,
  playerEliminated: 2,
};

export function showsOutcome(events: readonly GameEvent[]): boolean {
  return events.some(({ type }) => LINGERS[type]);
}

/** How long the change that brought these events stays on show. */
export function pauseAfter(events: readonly GameEvent[], options: Required<PacedOptions>): number {
  const { pause, linger, pace } = options;
  return pace * events.reduce((ms, { type }) => Math.max(ms, (LINGERS[type] ?? 0) * linger), pause);
}
