import { hasMethods } from './arguments.js';

/** Takes an error that must not stop the game. It never throws. */
export type Report = (error: unknown) => void;

export const logError: Report = (error) => console.error(error);

/** Runs the app's code, and reports what it throws or rejects with. */
export function runSafely(action: () => unknown, report: Report): void {
  try {
    const result = action();
    // Not `instanceof Promise`, which misses the promises of another realm, such as an iframe's or Jest's.
    if (result && hasMethods(result, 'then')) (result as PromiseLike<unknown>).then(undefined, report);
  } catch (error) {
    report(error);
  }
}
