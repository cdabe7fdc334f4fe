import { GringoError } from '@gringo/core';
import type { Clock } from './clock.js';

/** Throws `invalid-options` with the message unless the condition holds. */
export function assertOption(condition: unknown, message: string): asserts condition {
  if (!condition) throw new GringoError('invalid-options', message);
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

export function hasMethods(value: unknown, ...names: string[]): boolean {
  return names.every((name) => typeof Object(value)[name] === 'function');
}

export function checkDuration(ms: number, name: string): void {
  assertOption(Number.isFinite(ms) && ms > 0, `${name} must be a number of milliseconds above 0.`);
}

export function checkClock(clock: Clock): void {
  assertOption(
    hasMethods(clock, 'now', 'setTimeout', 'clearTimeout'),
    'clock must have now, setTimeout and clearTimeout.',
  );
}

export function checkConnection(connection: unknown, caller: string): void {
  assertOption(
    hasMethods(connection, 'getSnapshot', 'subscribe', 'send'),
    `${caller} needs a connection, such as table.seat(0).`,
  );
}
