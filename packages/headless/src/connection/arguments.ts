import { GringoError } from '@gringo/core';

export function checkDuration(ms: number, name: string): void {
  assertOption(Number.isFinite(ms) && ms > 0, `${name} must be a number of milliseconds above 0.`);
}

export function assertOption(condition: unknown, message: string): asserts condition {
  if (!condition) throw new GringoError('invalid-options', message);
}
