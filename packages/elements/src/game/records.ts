import { createGame, type GameOptions, type GameRecord, makeRecord } from '@gringo/core';
import { entriesOf } from '@gringo/core/internal';

const REMATCH_NUMBER = / rematch (\d+)$/;

export function newRecord(options: GameOptions): GameRecord {
  return makeRecord(createGame(options).options, []);
}

/** Whether `later` is `earlier`, or that game played on. Both are as `parseRecord` or a table gives them. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  const [all, first] = [actionsOf(later), actionsOf(earlier)];
  return isSame(later.options, earlier.options) && isSame(all.slice(0, first.length), first);
}

function actionsOf(record: GameRecord): unknown[] {
  return entriesOf(record).map(({ action }) => action);
}

/** The same game after its first moves. */
export function cutAt(record: GameRecord, moveCount: number): GameRecord {
  const { options, moves, resignations, meta } = record;
  const before = (indexes?: readonly number[]): number[] | undefined =>
    indexes?.filter((at) => at < moveCount);
  const marks = { timeouts: before(record.timeouts), standIns: before(record.standIns) };
  return { ...makeRecord(options, moves.slice(0, moveCount), resignations), ...marks, meta };
}

/** Where the page chose the seed, each rematch's follows from it, so that a series of games repeats too. */
export function nextSeedOf(record: GameRecord): string {
  return `${firstSeedOf(record)} rematch ${rematchNumberOf(record) + 1}`;
}

/** The seed without a rematch's number, and short enough to take one. */
export function firstSeedOf({ options }: GameRecord): string {
  return `${options.seed}`.replace(REMATCH_NUMBER, '').slice(0, 200);
}

export function rematchNumberOf({ options }: GameRecord): number {
  return Number(REMATCH_NUMBER.exec(`${options.seed}`)?.[1] ?? 0);
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
