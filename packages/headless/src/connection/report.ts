/** Takes an error that must not stop the game. It never throws. */
export type Report = (error: unknown) => void;

export const logError: Report = (error) => console.error(error);

/** Runs the app's code, and reports what it throws or rejects with. */
export function runSafely(action: () => unknown, report: Report): void {
  try {
    const result = action();
    if (result instanceof Promise) result.catch(report);
  } catch (error) {
    report(error);
  }
}
