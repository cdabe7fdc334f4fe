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

/** The coach's chances are estimates. A smaller loss than this may be only its noise, and is not called a mistake. */
export function isClearLoss(loss: number): boolean {
  return loss >= 0.03;
}

/** The three choices that gave most away, worst first, of those that clearly did. */
export function costliestOf<Choice extends { readonly loss: number }>(choices: readonly Choice[]): Choice[] {
  return choices
    .filter(({ loss }) => isClearLoss(loss))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, 3);
}
