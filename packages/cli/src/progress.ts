import { SingleBar } from 'cli-progress';

export interface ProgressBar {
  readonly update: (done: number, total: number) => void;
  readonly stop: () => void;
}

/** The bar goes to stderr, and only if that is a terminal. */
export function createProgressBar(unit: string): ProgressBar {
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit}`,
    clearOnComplete: true,
    linewrap: true,
  });
  let isStarted = false;
  return {
    update(done, total) {
      if (isStarted) bar.update(done);
      else bar.start(total, done);
      isStarted = true;
    },
    stop: () => bar.stop(),
  };
}
