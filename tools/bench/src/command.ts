// What the bots' benchmarks share as commands.
import type { Standing } from '@gringo/bots';

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const describeRate = ({ rate, interval }: Standing): string =>
  `${percent(rate)} (${interval.map(percent).join(' to ')})`;

export function runCommand(main: () => Promise<void>): void {
  main().catch((error: Error) => {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  });
}
