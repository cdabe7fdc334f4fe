import type { Move } from '../model/move.js';

/** The coach's answer, as far as sentences and tables need it. Each chance runs from 0 to 1. */
export interface Chances {
  /** Every legal move, best first, with the chance of winning after it and, for a bid, of its success. */
  readonly moves: readonly { readonly move: Move; readonly win: number; readonly success?: number }[];
  /** By seat, the chance that the top hidden card is a Night. */
  readonly nightRisk: readonly (number | null)[];
}

/** Finds a move's entry in a list. */
export function chanceOf<Entry extends { readonly move: Move }>(
  move: Move,
  entries: readonly Entry[],
): Entry | undefined {
  const fields: Record<string, unknown> = move;
  return entries.find((entry) => Object.entries(entry.move).every(([key, value]) => fields[key] === value));
}

/** A choice's chance of winning, and how much higher the best move's is. */
interface Judged {
  readonly win: number;
  readonly loss: number;
}

/**
 * The coach's chances are estimates, so a small loss is not called a mistake. Three points are always clear. Where
 * chances are low, as at a large table, so is a tenth of the best move's chance, from one point up.
 */
export function isClearLoss({ win, loss }: Judged): boolean {
  return loss >= Math.min(0.03, Math.max(0.01, (win + loss) / 10));
}

/** The three choices that gave most away, worst first, of those that clearly did. */
export function costliestOf<Choice extends Judged>(choices: readonly Choice[]): Choice[] {
  return choices
    .filter(isClearLoss)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, 3);
}
